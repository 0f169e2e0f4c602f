#include "glowroom/outdoors/picture_placement.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

using Polygon = std::vector<vec3>;

/// As photoPlace() in outside/picture.frag: a plane straight ahead, which bends into a cylinder at the sides.
vec2 photoPlace(vec3 direction) {
  constexpr float kFlatAngle = kPi / 3;
  const float angle = std::atan2(direction.x, -direction.z);
  const float flat = std::clamp(angle, -kFlatAngle, kFlatAngle);
  const float slope = direction.y / (std::hypot(direction.x, direction.z) + 1e-6F);
  return {std::tan(flat) + (angle - flat) / square(std::cos(flat)), slope / std::cos(flat)};
}

/// The part on the positive side of a plane, by Sutherland and Hodgman's method.
Polygon clipped(const Polygon& polygon, vec4 plane) {
  Polygon result;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const vec3 from = polygon[i];
    const vec3 to = polygon[(i + 1) % polygon.size()];
    const vec2 heights(glm::dot(plane, vec4(from, 1)), glm::dot(plane, vec4(to, 1)));
    if (heights.x > 0) result.push_back(from);
    if ((heights.x > 0) != (heights.y > 0)) result.push_back(glm::mix(from, to, heights.x / (heights.x - heights.y)));
  }
  return result;
}

Polygon cornersOf(const Opening& glass) {
  Polygon corners;
  for (const int corner : {0, 1, 3, 2})
    corners.push_back(transformPoint(glass.worldFromOpening, glass.localBounds().corner(corner)));
  return corners;
}

Polygon partInView(Polygon polygon, const Frustum& view) {
  const mat4 rows = glm::transpose(view.clipFromWorld);
  for (const vec4 plane : {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]}) {
    polygon = clipped(polygon, plane);
  }
  return polygon;
}

/// What a photo must cover to fill a piece of glass.
Bounds extentOf(const Polygon& glass, vec3 eye, const mat3& pictureFromWorld) {
  constexpr float kMaxExtent = 3;  // seen at a slant, glass reaches almost without end
  Bounds extent;
  for (const vec3 corner : glass) {
    extent.add({glm::clamp(photoPlace(pictureFromWorld * (corner - eye)), -kMaxExtent, kMaxExtent), 0});
  }
  return extent;
}

const Opening* largestWindow(const RenderScene& renderScene) {
  const auto area = [](const Opening& glass) { return glass.mirror ? 0 : glm::length(glass.areaVector()); };
  const auto found = std::ranges::max_element(renderScene.openings, {}, area);
  return found == renderScene.openings.end() || found->mirror ? nullptr : &*found;
}

/// The smallest span of that shape that covers `size`.
vec2 covering(vec2 size, float aspect) { return std::max({size.x / aspect, size.y, 1e-3F}) * vec2(aspect, 1); }

PicturePlacement fitPhoto(const RenderScene& renderScene, float aspect, const std::optional<Frustum>& view) {
  constexpr vec2 kWithNoWindow{1.45F, 0.85F};
  const Opening* window = largestWindow(renderScene);
  if (window == nullptr || !renderScene.firstView) return {.span = covering(kWithNoWindow, aspect)};

  const Frustum& first = *renderScene.firstView;
  const auto heightOf = [&](vec3 eye) { return glm::dot(window->normal(), eye - window->centre()); };
  const vec3 inward = heightOf(first.eye) < 0 ? -window->normal() : window->normal();
  const mat3 axes = glm::transpose(basisAround(inward));
  const Polygon glass = cornersOf(*window);
  const Polygon seen = partInView(glass, first);
  const Bounds fitted = extentOf(seen.empty() ? glass : seen, first.eye, axes);
  PicturePlacement placement{false, axes, fitted.centre(), covering(fitted.size(), aspect)};

  if (!view || heightOf(view->eye) * heightOf(first.eye) <= 0) return placement;
  const Bounds needed = extentOf(partInView(glass, *view), view->eye, axes);
  if (needed.empty()) return placement;
  placement.span = glm::max(placement.span, covering(needed.size(), aspect));
  const vec2 slack = glm::max(0.5F * (placement.span - vec2(needed.size())), 0.0F);
  placement.centre = glm::clamp(placement.centre, vec2(needed.centre()) - slack, vec2(needed.centre()) + slack);
  return placement;
}

}  // namespace

PicturePlacement placePicture(const RenderScene& renderScene, const std::optional<Frustum>& view) {
  const Outside& outside = renderScene.outside;
  const float aspect = ratio(renderScene.outsidePicture->size.x, renderScene.outsidePicture->size.y);
  const vec2 shift = glm::radians(vec2(outside.turn, outside.tilt));
  if (renderScene.outsidePicture->highRange() && std::abs(aspect - 2) < 0.02F) {
    const mat4 turned = glm::rotate(glm::rotate(mat4(1), shift.x, vec3(0, 1, 0)), -shift.y, vec3(1, 0, 0));
    return {true, mat3(turned), vec2(0), outside.zoom * vec2(kTau, kPi)};
  }
  PicturePlacement placement = fitPhoto(renderScene, aspect, view);
  placement.centre += shift;
  placement.span *= outside.zoom;
  return placement;
}

}  // namespace glowroom
