// Capital letters as thin strokes, for the titles of books.
#pragma once

#include <string_view>

#include "glowroom/geometry/mesh.hpp"

namespace glowroom {

/// From one letter to the next, in letter heights.
inline constexpr float kLetterPitch = 0.98F;

/// Lays `text` over the last sheet. `surface` is given a point in letter heights from the middle of the text.
void addLettering(MeshBuilder& builder, std::string_view text, const std::function<SurfacePoint(vec2)>& surface);

}  // namespace glowroom
