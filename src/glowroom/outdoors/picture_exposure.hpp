// How bright the user's picture is shown, and the light that it gives.
#pragma once

#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

/// A high-range picture has no set exposure, so it is given one that keeps night dark and day bright.
PictureExposure exposeFor(const Image& picture);

}  // namespace glowroom
