// The room's light, summed up for an effect.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/render/room/room_pass.hpp"

namespace glowroom {

/// `emissions` are those of the render scene's emitters.
Surroundings surroundingsAt(vec3 point, const RenderScene& renderScene, std::span<const Emission> emissions,
                            const RoomPass& room);

}  // namespace glowroom
