#include "glowroom/sim/lamp/blob_shapes.hpp"

namespace glowroom::wax {

std::vector<WaxShape> shapesOf(std::span<const Blob> blobs, float poolVolume, const Bath& bath) {
  const float surface = bath.vessel.levelOf(std::max(poolVolume, 0.0F));
  const float halfHeight = 0.02F + surface - Vessel::kBottom;
  const float halfWidth = bath.vessel.radiusAt(surface) * std::sqrt(halfHeight / (2 * kDomeDrop));
  std::vector<WaxShape> shapes{{.centre = {0, surface + 0.5F * kDomeDrop - halfHeight, 0},
                                .radius = std::cbrt(square(halfWidth) * halfHeight),
                                .stretch = halfHeight / halfWidth}};
  // The smooth union swells where two tips meet. Each is drawn back so far that a neck is as thick as it should be.
  const float swell = 0.25F * bath.params.blend();
  const auto add = [&](WaxShape shape, float presence) {
    const float back = std::sqrt(swell * (swell + 2 * shape.tailRadius));
    shape.tail *= std::max(1 - back / (glm::length(shape.tail) + 1e-9F), 0.0F);
    const float less =
        glm::smoothstep(0.0F, 1.0F, 1 - presence) * (shape.radius + 1.5F * bath.params.blend() + 0.0005F);
    shape.radius -= less;
    shape.tailRadius -= less;
    shapes.push_back(shape);
  };
  for (const Blob& blob : blobs) {
    add({blob.position, blob.radius, blob.tail, blob.tailRatio * blob.radius, std::exp(blob.wobble)}, blob.presence);
    const Stump& stump = blob.stump;
    const vec3 foot = level(stump.foot, surface - 0.6F * stump.footRadius);
    add({foot, stump.footRadius, stump.tip - foot, stump.tipRadius}, stump.presence);
  }
  return shapes;
}

}  // namespace glowroom::wax
