// The camera: where the user has asked it to be, and where it has eased to so far.
#pragma once

#include "glowroom/world/event.hpp"
#include "glowroom/world/layout.hpp"

namespace glowroom {

/// A camera at one instant.
struct Lens {
  /// The room uses window depths up to this; the city, which needs a scale of its own, has the rest.
  static constexpr float kRoomDepthRange = 0.9F;

  mat4 view{1};
  vec2 halfExtent{1};  ///< of the picture, one metre from the eye
  float near = 0.02F;
  float focus = 0;  ///< in dioptres: 1 / the distance

  static Lens of(const CameraState& camera, float aspect);

  bool operator==(const Lens&) const = default;
  [[nodiscard]] mat4 projection() const;
  [[nodiscard]] vec3 eye() const { return glm::inverse(view)[3]; }
  [[nodiscard]] Frustum frustum() const { return {projection() * view, eye()}; }
  /// From the near plane through a point given in view heights from the centre, y up.
  [[nodiscard]] Ray rayThrough(vec2 point) const;
  /// The other way; nothing for a point behind the eye.
  [[nodiscard]] std::optional<vec2> project(vec3 world) const;
};

class Camera {
 public:
  static constexpr float kFarFocus = 1000;  ///< metres; as good as infinity

  /// Goes to a saved view, or frames a node. The node must have a place in the room.
  void look(const Node& node, const Scene& scene, const Layout& layout, float aspect);
  /// The same for a node that is a saved view, which needs no layout.
  void goTo(const Node& savedView, const Scene& scene);
  /// The name last given to look(), unless the user has moved since.
  [[nodiscard]] const std::string& subject() const { return subject_; }
  [[nodiscard]] Viewpoint viewpoint() const;

  /// Motions are in view heights.
  void orbit(vec2 motion, const RenderScene& renderScene);
  void pan(vec2 motion, const RenderScene& renderScene);
  void zoom(float steps, const RenderScene& renderScene);
  /// On what lies that far ahead, where the focus stays as the camera is moved by hand; 0 for the target.
  void pullFocus(float distance);

  void advance(Ticks ticks);
  void arrive();
  [[nodiscard]] bool moving() const { return shown_ != goalStance(); }
  [[nodiscard]] CameraState state(float aspect) const;
  [[nodiscard]] Lens lens(float aspect) const;

 private:
  struct Stance {
    vec3 eye{0};
    vec3 angles{0};   ///< yaw, pitch and field of view
    float focus = 0;  ///< in dioptres
    bool operator==(const Stance&) const = default;
  };

  void startMove(const Node& subject);
  void face(const Node& node, const Scene& scene, float aspect);
  void frame(const Node& node, const Scene& scene, const Layout& layout, float aspect);
  void moveByHand(const RenderScene& renderScene);
  void markFocusPoint();
  void keepClear(const RenderScene& renderScene);
  [[nodiscard]] Stance goalStance() const;

  Viewpoint goal_;
  float reach_ = goal_.distance;  ///< the goal's distance, shortened where something is in the way
  float subjectRadius_ = 0;       ///< things this near the target are what is looked at, and not in the way
  float cutAway_ = 0;             ///< once arrived, nothing nearer than this is drawn
  float easeSeconds_ = 0.04F;
  vec3 focusPoint_{0};
  std::string subject_;
  Stance leading_;
  Stance shown_;
};

}  // namespace glowroom
