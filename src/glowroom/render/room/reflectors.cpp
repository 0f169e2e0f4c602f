#include "glowroom/render/room/reflectors.hpp"

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

constexpr float kWindowF0 = 0.12F;  // the four faces of double glazing
constexpr float kMinVarnish = 0.5F;
constexpr float kMinSide = 0.3F;

/// The top of a shape's box, if the shape fills that and nothing lies over all of it.
std::optional<Reflector> varnishedTop(const RenderScene& renderScene, std::size_t index) {
  const Drawable& drawable = renderScene.drawables[index];
  if (drawable.modelMaterial || drawable.material.varnish < kMinVarnish) return std::nullopt;
  const Bounds& box = drawable.mesh->mesh().bounds;
  const mat4 meshFromTop(vec4(1, 0, 0, 0), vec4(0, 0, -1, 0), vec4(0, 1, 0, 0),
                         vec4(box.centre().x, box.max.y, box.centre().z, 1));
  const Reflector top{drawable.worldFromMesh * meshFromTop,
                      {box.size().x, box.size().z},
                      reflectanceOf(drawable.material),
                      drawable.material.roughness,
                      &drawable};
  const vec2 sides =
      top.size * vec2(glm::length(vec3(top.worldFromSurface[0])), glm::length(vec3(top.worldFromSurface[1])));
  if (std::min(sides.x, sides.y) < kMinSide) return std::nullopt;

  constexpr float kAbove = 0.06F;
  constexpr float kFlat = 0.0005F;
  int bare = 0;
  for (int spot = 0; spot < 9; ++spot) {
    const vec3 point =
        transformPoint(top.worldFromSurface, vec3(0.45F * top.size * vec2(spot % 3 - 1, spot / 3 - 1), 0));
    const auto hit = renderScene.solids.nearest({point + kAbove * top.normal(), -top.normal()}, 2 * kAbove);
    if (hit && hit->id == index && std::abs(hit->distance - kAbove) < kFlat) ++bare;
  }
  return bare >= 3 ? std::optional(top) : std::nullopt;
}

}  // namespace

std::vector<Reflector> findReflectors(const RenderScene& renderScene) {
  std::vector<Reflector> reflectors;
  for (const Opening& opening : renderScene.openings) {
    if (!opening.mirror) reflectors.push_back({opening.worldFromOpening, opening.size, kWindowF0});
  }
  for (std::size_t index = 0; index < renderScene.drawables.size(); ++index) {
    if (const auto top = varnishedTop(renderScene, index)) reflectors.push_back(*top);
  }
  return reflectors;
}

std::vector<Reflector> largestInView(std::span<const Reflector> reflectors, const View& view) {
  const auto area = [&](const Reflector& reflector) {
    const bool fromBelow = glm::dot(reflector.normal(), view.lens.eye() - vec3(reflector.worldFromSurface[3])) <= 0;
    if (reflector.furniture != nullptr && fromBelow) return 0.0F;
    const vec4 extent =
        screenExtent(Bounds::ofRectangle(reflector.size), view.clipFromWorld() * reflector.worldFromSurface);
    return (extent.z - extent.x) * (extent.w - extent.y);
  };
  std::vector<Reflector> seen;
  std::ranges::copy_if(reflectors, std::back_inserter(seen), [&](const Reflector& one) { return area(one) > 0; });
  std::ranges::stable_sort(seen, std::greater(), area);
  seen.resize(std::min(seen.size(), limits::kReflectors));
  return seen;
}

}  // namespace glowroom
