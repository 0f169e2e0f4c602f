// The colours of a winter sky, from afternoon to night.
#pragma once

#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

struct Sky {
  vec3 zenith{0};
  vec3 horizon{0};
  vec3 sunset{0};    ///< low in the sky, towards the sun
  vec3 sunlight{0};  ///< on the city; it never comes in at the window
  float night = 0;   ///< how far the city's lights are on, 0 to 1

  static Sky at(float hour);
  /// Over what a window shows of it.
  [[nodiscard]] vec3 meanColor() const { return 0.3F * zenith + 0.7F * horizon + 0.02F * sunset; }
};

/// What the render scene's view outside sheds on the room.
vec3 skyLight(const RenderScene& renderScene);

}  // namespace glowroom
