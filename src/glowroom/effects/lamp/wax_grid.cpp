#include "glowroom/effects/lamp/wax_grid.hpp"

#include "lamp/accelerated/bindings.h"
#include "lamp/all_shapes.h"

namespace glowroom {
namespace {

constexpr int kCountBits = glsl::lamp::CELL_COUNT_BITS;
constexpr std::size_t kMaxTexels = glsl::lamp::MAX_SHAPE_TEXELS;
// Past this many blend widths a shape moves the surface by about a tenth of a pixel.
constexpr float kReachInBlends = 1.4F;
// A shape fades into the smooth union by growing from a negative radius. Below this one it is out of reach everywhere.
constexpr float kMinRadiusInBlends = -1.45F;

/// Space is squeezed so that the body is a sphere, never stretched, so the field never overstates a distance.
vec3 squeezeOf(const WaxShape& shape) { return std::min(shape.stretch, 1.0F) / vec3(1, shape.stretch, 1); }

}  // namespace

void WaxGrid::pack(const LampPose& pose) {
  const float blend = pose.params->blend();
  shapes_.clear();
  for (const WaxShape& shape : pose.shapes) {
    const float radius = shape.isSphere() ? shape.radius : std::max(shape.radius, shape.tailRadius);
    if (radius > kMinRadiusInBlends * blend) shapes_.push_back(shape);
  }
  spheres = pose.params->motion == Motion::Keyframed;
  shapes_.resize(std::min(shapes_.size(), kMaxTexels / (spheres ? 1 : 3)));

  texels.clear();
  for (WaxShape& shape : shapes_) {
    const float shortest = spheres ? 1 : std::min(shape.axes().x, shape.axes().y);
    shape.radius *= shortest;
    shape.tailRadius *= shortest;
    texels.emplace_back(shape.centre, shape.radius);
    if (spheres) continue;
    const vec3 squeeze = squeezeOf(shape);
    const vec3 tail = shape.tail * squeeze;
    const float length = glm::length(tail);
    const float taper = std::clamp((shape.tailRadius - shape.radius) / std::max(length, 1e-9F), -0.999F, 0.999F);
    texels.emplace_back(normalizeOr(tail, vec3(0, 1, 0)), length);
    texels.emplace_back(squeeze.x, squeeze.y, taper, taper / std::sqrt(1 - square(taper)));
  }
  if (texels.empty()) texels.resize(spheres ? 1 : 3, vec4(0, 0, 0, -1));
}

void WaxGrid::cull(const Bounds& box, float blend) {
  // Cells about as wide as a typical shape keep both the lists and this loop short.
  float logSum = 0;
  smallestRadius = kFar;
  for (const WaxShape& shape : shapes_) {
    logSum += std::log(std::max(shape.radius, 0.001F));
    smallestRadius = std::min({smallestRadius, shape.radius, shape.isSphere() ? kFar : shape.tailRadius});
  }
  const float typical = shapes_.empty() ? 0.01F : std::exp(ratio(logSum, shapes_.size()));
  reach = std::max(kReachInBlends * blend, 0.3F * typical);
  const float cellsAcrossShape = shapes_.size() > 400 ? 4.5F : 5.5F;
  const vec3 extent = box.size();
  cellSize = std::max(2 * (typical + reach) / cellsAcrossShape, std::cbrt(extent.x * extent.y * extent.z / 60'000));
  size = glm::max(ivec3(glm::ceil(extent / cellSize)), 1);
  origin = box.centre() - 0.5F * cellSize * vec3(size);

  runs_.clear();
  for (std::size_t i = 0; i < shapes_.size(); ++i) coverShape(static_cast<std::uint16_t>(i));

  // A counting sort by cell, which keeps each list in the shapes' order.
  cells.assign(static_cast<std::size_t>(size.x) * size.y * size.z + 1, 0);
  for (const Run& run : runs_) {
    ++cells[run.firstCell];
    --cells[run.firstCell + run.length];
  }
  std::uint32_t count = 0;
  std::uint32_t start = 0;
  for (std::uint32_t& cell : cells) {
    count += cell;
    cell = start << kCountBits;
    start += count;
  }
  if (start >= 1U << (32 - kCountBits)) {
    // Huge shapes that all overlap: culling gains nothing, so one cell lists them all.
    size = ivec3(1);
    cellSize = largest(extent);
    origin = box.min;
    cells = {0};
    runs_.clear();
    for (start = 0; start < shapes_.size(); ++start) runs_.push_back({0, 1, static_cast<std::uint16_t>(start)});
  }
  lists.resize(start + 1);
  for (const Run& run : runs_) {
    for (std::uint32_t& cell : std::span(cells).subspan(run.firstCell, run.length)) {
      lists[(cell >> kCountBits) + (cell & ((1U << kCountBits) - 1))] = run.shape;
      ++cell;
    }
  }
}

/// Finds the cells within reach of one shape, as runs along y. A tail counts as an upright capsule round it.
void WaxGrid::coverShape(std::uint16_t index) {
  const WaxShape& shape = shapes_[index];
  const vec3 squeeze = squeezeOf(shape);
  const vec3 from = (glm::min(shape.centre, shape.centre + shape.tail) - origin) / cellSize;
  const vec3 to = (glm::max(shape.centre, shape.centre + shape.tail) - origin) / cellSize;
  const float radius = ((spheres ? shape.radius : std::max(shape.radius, shape.tailRadius)) + reach) / cellSize;
  const ivec3 min = glm::max(ivec3(glm::floor(from - radius / squeeze)), 0);
  const ivec3 max = glm::min(ivec3(glm::floor(to + radius / squeeze)), size - 1);
  const auto gap = [&](int cell, int axis) {
    const auto edge = static_cast<float>(cell);
    return std::max({from[axis] - edge - 1, edge - to[axis], 0.0F}) * squeeze[axis];
  };
  for (int z = min.z; z <= max.z; ++z) {
    const float leftOver = square(radius) - square(gap(z, 2));
    for (int x = min.x; x <= max.x; ++x) {
      const float heightSquared = leftOver - square(gap(x, 0));
      if (heightSquared <= 0) continue;
      const float halfHeight = std::sqrt(heightSquared) / squeeze.y;
      const int first = static_cast<int>(std::max(from.y - halfHeight, 0.0F));
      const int end = std::min(static_cast<int>(to.y + halfHeight + 1), size.y);
      if (first >= end) continue;
      runs_.push_back({static_cast<std::uint32_t>((z * size.x + x) * size.y + first),
                       static_cast<std::uint16_t>(end - first), index});
    }
  }
}

}  // namespace glowroom
