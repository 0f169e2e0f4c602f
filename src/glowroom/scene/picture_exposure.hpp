// How bright the user's picture is shown, and the light that it gives.
#pragma once

#include "glowroom/core/image.hpp"

namespace glowroom {

struct PictureExposure {
  float gain = 1;
  vec4 light{0};  ///< what it sheds on the room before that gain, and the share of the sky that it hides
};

/// A high-range picture has no set exposure, so it is given one that keeps night dark and day bright.
PictureExposure exposeFor(const Image& picture);

}  // namespace glowroom
