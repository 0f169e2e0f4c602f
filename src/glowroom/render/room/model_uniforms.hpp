// Hands a model's part to room/model.vert, room/model.frag and room/model_material.glsl.
#pragma once

#include "glowroom/render/room/room_assets.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

void bindModel(gl::Device& device, const Drawable& part, const RoomAssets& assets, const View& view);

}  // namespace glowroom
