// Hands a model's part to room/model.vert, room/model.frag and room/model_material.glsl.
#pragma once

#include "glowroom/render/eye.hpp"
#include "glowroom/render/room_assets.hpp"

namespace glowroom {

void setModelUniforms(const gl::Program& program, const Drawable& part, const RoomAssets& assets, const Eye& eye);

}  // namespace glowroom
