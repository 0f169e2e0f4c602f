// Where the user's photo or panorama stands outside.
#pragma once

#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

/// A picture is infinitely far away, so only the direction of a ray matters: see outside/picture.frag.
struct PicturePlacement {
  bool panorama = false;
  mat3 pictureFromWorld{1};  ///< turns the picture's middle to -z
  vec2 centre{0};            ///< on a plane one metre that way; for a panorama, in radians
  vec2 span{1};
};

/// A photo just covers the glass of the first view. Where `view` would see past its edge, it slides and grows to
/// cover that instead. `outside.turn`, `tilt` and `zoom` then move it from there.
PicturePlacement placePicture(const RenderScene& renderScene, const std::optional<Frustum>& view);

}  // namespace glowroom
