// Hands a model's part to room/model.vert, room/model.frag and room/model_material.glsl.
#pragma once

#include "glowroom/render/room/room_assets.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

void setModelUniforms(const gl::Program& program, const Drawable& part, const RoomAssets& assets, const View& view);

}  // namespace glowroom
