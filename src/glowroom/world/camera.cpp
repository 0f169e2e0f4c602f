#include "glowroom/world/camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

constexpr float kClearance = 0.07F;
constexpr float kFrameFill = 0.87F;

/// The camera's axes: right, up and backward.
mat3 axesOf(float yaw, float pitch) {
  return {glm::rotate(glm::rotate(mat4(1), glm::radians(yaw), vec3(0, 1, 0)), glm::radians(-pitch), vec3(1, 0, 0))};
}

vec2 halfExtentOf(float fov, float aspect) {
  return std::tan(glm::radians(fov) / 2) * vec2(aspect, 1) / std::min(aspect, 1.0F);
}

void faceAlong(Viewpoint& view, vec3 backward) {
  view.yaw = glm::degrees(std::atan2(backward.x, backward.z));
  view.pitch = std::clamp(glm::degrees(std::asin(std::clamp(backward.y, -1.0F, 1.0F))), -89.0F, 89.0F);
}

Framing framingOf(const Node& node) {
  return node.type->effect != nullptr ? node.type->effect->traits.framing : Framing::Box;
}

bool insideSomething(const RenderScene& renderScene, vec3 point) {
  for (int side = 0; side < 6; ++side) {
    const auto hit = renderScene.solids.nearest({point, mat3(side < 3 ? 1.0F : -1.0F)[side % 3]}, 0.5F);
    if (hit && (hit->distance < 0.5F * kClearance || (hit->backFace && !renderScene.drawables[hit->id].modelMaterial)))
      return true;
  }
  return false;
}

}  // namespace

Lens Lens::of(const CameraState& camera, float aspect) {
  const mat4 view = glm::translate(mat4(glm::transpose(axesOf(camera.yaw, camera.pitch))), -camera.eye);
  return {view, camera.halfHeight * vec2(aspect, 1), camera.near};
}

mat4 Lens::projection() const {
  // Window depth is kRoomDepthRange * (1 - near / distance): there is no far plane.
  mat4 matrix(0);
  matrix[0][0] = 1 / halfExtent.x;
  matrix[1][1] = 1 / halfExtent.y;
  matrix[2][2] = 1 - 2 * kRoomDepthRange;
  matrix[2][3] = -1;
  matrix[3][2] = -2 * kRoomDepthRange * near;
  return matrix;
}

Ray Lens::rayThrough(vec2 point) const {
  const vec3 inView(2 * halfExtent.y * point, -1);
  return Ray{near * inView, glm::normalize(inView)}.transformed(glm::inverse(view));
}

std::optional<vec2> Lens::project(vec3 world) const {
  const vec3 inView = transformPoint(view, world);
  if (inView.z >= 0) return std::nullopt;
  return vec2(inView) / (-2 * halfExtent.y * inView.z);
}

void Camera::look(const Node& node, const Scene& scene, const Layout& layout, float aspect) {
  if (node.as<Viewpoint>() != nullptr) return goTo(node, scene);
  cutAway_ = subjectRadius_ = 0;
  if (framingOf(node) == Framing::FaceOn) {
    face(node, scene, aspect);
  } else {
    frame(node, scene, layout, aspect);
  }
  startMove(node);
}

void Camera::goTo(const Node& savedView, const Scene& scene) {
  cutAway_ = subjectRadius_ = 0;
  const mat4 place = scene.worldFromNode(savedView);
  goal_ = *savedView.as<Viewpoint>();
  if (place != mat4(1)) {
    goal_.target = transformPoint(place, goal_.target);
    faceAlong(goal_, glm::normalize(transformVector(place, axesOf(goal_.yaw, goal_.pitch)[2])));
  }
  reach_ = goal_.distance;
  startMove(savedView);
}

/// The effect fills the picture from edge to edge, and anything that stands in front is cut away.
void Camera::face(const Node& node, const Scene& scene, float aspect) {
  const mat4 place = scene.worldFromNode(node);
  goal_ = {.target = place[3], .fov = 48};
  faceAlong(goal_, glm::normalize(vec3(place[2])));
  const vec2 size = node.type->effect->bounds(node).size();
  const vec2 half = 0.5F * size * vec2(glm::length(vec3(place[0])), glm::length(vec3(place[1])));
  const vec2 distances = half / halfExtentOf(goal_.fov, aspect);
  reach_ = goal_.distance = 0.985F * std::min(distances.x, distances.y);
  cutAway_ = 0.99F * reach_;
}

void Camera::startMove(const Node& subject) {
  subject_ = subject.name;
  easeSeconds_ = 0.17F;
  markFocusPoint();
  // The short way round.
  const float turns = 360 * std::round((goal_.yaw - shown_.angles.x) / 360);
  shown_.angles.x += turns;
  leading_.angles.x += turns;
}

void Camera::frame(const Node& node, const Scene& scene, const Layout& layout, float aspect) {
  const mat4 place = scene.worldFromNode(node);
  Bounds bounds = layout.boundsOf(scene, node);
  if (bounds.empty()) bounds = {vec3(place[3]) - 0.1F, vec3(place[3]) + 0.1F};
  const bool round = framingOf(node) == Framing::Round;
  const vec3 half = 0.5F * bounds.size();
  subjectRadius_ = glm::length(half);

  // From the node's own front if there is room, and otherwise from the side that has most.
  const float front = glm::degrees(std::atan2(place[2].x, place[2].z));
  Camera best = *this;
  float bestRoom = -1;
  for (const float turn : {round ? 0.0F : 15.0F, -15.0F, 70.0F, -70.0F, 180.0F}) {
    goal_ = {.target = bounds.centre(),
             .yaw = std::remainder(front + turn, 360.0F),
             .pitch = round ? 3.0F : 14.0F,
             .distance = 0,
             .fov = 30};
    const mat3 axes = axesOf(goal_.yaw, goal_.pitch);
    for (int i = 0; i < 8; ++i) {
      // The corners of a round thing's box are empty, so its height is what should fill the frame.
      const vec3 corner = ((bounds.corner(i) - goal_.target) * (round ? vec3(0.35F, 0.985F, 0.35F) : vec3(1))) * axes;
      const vec2 needed = glm::abs(vec2(corner)) / (kFrameFill * halfExtentOf(goal_.fov, aspect)) + corner.z;
      goal_.distance = std::clamp(std::max(needed.x, needed.y), goal_.distance, 50.0F);
    }
    goal_.distance = std::max(goal_.distance, subjectRadius_ + 0.03F);
    keepClear(*layout.renderScene);
    if (reach_ / goal_.distance <= bestRoom + 0.05F) continue;
    bestRoom = reach_ / goal_.distance;
    best = *this;
  }
  *this = best;
  // With no room to step back, a wider lens takes it in.
  goal_.fov = std::min(glm::degrees(2 * std::atan(std::tan(glm::radians(goal_.fov) / 2) / bestRoom)), 100.0F);
  goal_.distance = reach_;
}

void Camera::keepClear(const RenderScene& renderScene) {
  const Ray arm{goal_.target, axesOf(goal_.yaw, goal_.pitch)[2]};
  const float shortest = std::min(goal_.distance, 0.03F);
  reach_ = renderScene.freeDistance(arm, subjectRadius_, goal_.distance + kClearance) - kClearance;
  if (reach_ > goal_.distance - 1e-4F) reach_ = goal_.distance;
  while (reach_ > shortest && insideSomething(renderScene, arm.at(reach_))) reach_ -= 0.01F;
  reach_ = std::max(reach_, shortest);
}

void Camera::moveByHand(const RenderScene& renderScene) {
  subject_.clear();
  cutAway_ = 0;
  subjectRadius_ = std::min(subjectRadius_, 0.15F);
  easeSeconds_ = 0.035F;
  keepClear(renderScene);
  if (goal_.focus == 0) return;
  const float ahead = glm::dot(goalStance().eye - focusPoint_, axesOf(goal_.yaw, goal_.pitch)[2]);
  goal_.focus = ahead > kClearance ? std::min(ahead, kFarFocus) : 0;
}

void Camera::pullFocus(float distance) {
  subject_.clear();
  easeSeconds_ = 0.13F;
  goal_.focus = distance;
  markFocusPoint();
}

void Camera::markFocusPoint() { focusPoint_ = goalStance().eye - goal_.focus * axesOf(goal_.yaw, goal_.pitch)[2]; }

void Camera::orbit(vec2 motion, const RenderScene& renderScene) {
  constexpr float kDegreesPerHeight = 130;
  goal_.yaw -= kDegreesPerHeight * motion.x;
  goal_.pitch = std::clamp(goal_.pitch - kDegreesPerHeight * motion.y, -89.0F, 89.0F);
  moveByHand(renderScene);
}

void Camera::pan(vec2 motion, const RenderScene& renderScene) {
  const vec3 shift =
      axesOf(goal_.yaw, goal_.pitch) * vec3(-2 * std::tan(glm::radians(goal_.fov) / 2) * reach_ * motion, 0);
  const Ray path{goal_.target, normalizeOr(shift, vec3(0, 1, 0))};
  const float room = renderScene.freeDistance(path, 0, glm::length(shift) + kClearance) - kClearance;
  goal_.target = glm::clamp(path.at(std::max(room, 0.0F)), -100.0F, 100.0F);
  moveByHand(renderScene);
}

void Camera::zoom(float steps, const RenderScene& renderScene) {
  goal_.distance = std::clamp(reach_ * std::pow(0.88F, steps), 0.1F, 12.0F);
  moveByHand(renderScene);
}

Viewpoint Camera::viewpoint() const {
  return {glm::clamp(goal_.target, -100.0F, 100.0F),
          std::remainder(goal_.yaw, 360.0F),
          goal_.pitch,
          std::clamp(reach_, 0.01F, 50.0F),
          goal_.fov,
          goal_.focus};
}

Camera::Stance Camera::goalStance() const {
  return {goal_.target + reach_ * axesOf(goal_.yaw, goal_.pitch)[2],
          {goal_.yaw, goal_.pitch, goal_.fov},
          1 / std::max(goal_.focus > 0 ? goal_.focus : reach_, Lens{}.near)};
}

void Camera::arrive() { shown_ = leading_ = goalStance(); }

/// The pose shown follows one that follows the goal, so a move starts as gently as it ends.
void Camera::advance(Ticks ticks) {
  const Stance goal = goalStance();
  const float weight = static_cast<float>(toSeconds(1)) / easeSeconds_;
  const auto follow = [weight](Stance& pose, const Stance& leader) {
    // In this form, what has arrived stays exactly where it is.
    pose = {pose.eye + weight * (leader.eye - pose.eye), pose.angles + weight * (leader.angles - pose.angles),
            pose.focus + weight * (leader.focus - pose.focus)};
  };
  for (; ticks > 0 && shown_ != goal; --ticks) {
    follow(leading_, goal);
    follow(shown_, leading_);
    // Coming to a full stop is what lets the room's picture be cached.
    if (glm::distance(shown_.eye, goal.eye) < 4e-4F && glm::distance(shown_.angles, goal.angles) < 0.015F &&
        std::abs(shown_.focus - goal.focus) < 0.005F)
      arrive();
  }
}

CameraState Camera::state(float aspect) const {
  const bool travelling = shown_.eye != goalStance().eye || shown_.angles != goalStance().angles;
  return {shown_.eye, shown_.angles.x, shown_.angles.y, halfExtentOf(shown_.angles.z, aspect).y,
          std::max(Lens{}.near, travelling ? 0 : cutAway_)};
}

Lens Camera::lens(float aspect) const {
  Lens lens = Lens::of(state(aspect), aspect);
  lens.focus = shown_.focus;
  return lens;
}

}  // namespace glowroom
