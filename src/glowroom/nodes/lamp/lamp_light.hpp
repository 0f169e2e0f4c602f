// The lamp as a source of light for the room.
#pragma once

#include "glowroom/sim/lamp.hpp"
#include "glowroom/world/effect.hpp"

namespace glowroom {

/// `radius` is the bottle's mean, in the lamp's space.
Emitter lampEmitter(const std::string& node, float radius, const mat4& worldFromLamp);

/// Wax between the bottle's middle and the room deepens and dims the light that goes that way.
Emission lampEmission(const LampPose& pose, const mat4& worldFromLamp);

}  // namespace glowroom
