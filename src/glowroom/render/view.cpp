#include "glowroom/render/view.hpp"

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/common/screen_region.hpp"

namespace glowroom {

bool View::mayShow(const Bounds& box, const mat4& worldFromBox) const {
  const ivec4 covered = screenRegion(size, box, clipFromWorld() * worldFromBox);
  const ivec4 needed = region.x < region.z ? region : ivec4(0, 0, size);
  if (std::max(covered.x, needed.x) >= std::min(covered.z, needed.z) ||
      std::max(covered.y, needed.y) >= std::min(covered.w, needed.w))
    return false;
  for (int i = 0; i < 8; ++i) {
    if (keeps(transformPoint(worldFromBox, box.corner(i)))) return true;
  }
  return false;
}

View View::reduced(int factor) const {
  View small = *this;
  small.size = blocksOver(size, factor);
  small.region = blocksTouched(region, factor);
  small.scale *= factor;
  return small;
}

View View::reflectedIn(const mat4& worldFromMirror) const {
  const vec3 centre = worldFromMirror[3];
  vec3 normal = glm::normalize(glm::cross(vec3(worldFromMirror[0]), vec3(worldFromMirror[1])));
  if (glm::dot(normal, lens.eye() - centre) < 0) normal = -normal;
  View reflected = *this;
  reflected.clipPlane = vec4(normal, -glm::dot(normal, centre));
  reflected.lens.view *= mat4(1) - 2.0F * glm::outerProduct(vec4(normal, 0), reflected.clipPlane);
  reflected.lens.near = Lens{}.near;
  return reflected;
}

vec3 View::depthOfPlane(const mat4& worldFromPlane) const {
  return Cutoff::atPlane(0, ivec2(1), clipFromWorld() * worldFromPlane).plane;
}

glsl::lens::Focus View::focus() const {
  constexpr float kAperture = 0.021F;  // metres across, at a defocus of 1
  // In dioptres. An approximation: a real lens has one sharp distance. This much depth keeps a thing and the glass
  // behind it sharp together, and most of it lies behind, as a photographer would place it.
  constexpr float kSharpInFront = 0.11F;
  constexpr float kSharpBehind = 0.27F;
  constexpr float kMaxRadius = 0.02F;  // of the picture's shorter side
  return {.farLimit = lens.focus - kSharpBehind,
          .nearLimit = lens.focus + kSharpInFront,
          .pixelsPerDioptre = 0.5F * kAperture * defocus / pixelAngle(),
          .maxRadius = kMaxRadius * static_cast<float>(std::min(size.x, size.y)),
          .dioptresAtNoDepth = 1 / lens.near,
          .dioptresPerDepth = -1 / (lens.near * Lens::kRoomDepthRange)};
}

}  // namespace glowroom
