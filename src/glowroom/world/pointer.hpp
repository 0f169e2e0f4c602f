// Turns the pointer into strokes, stirs, breath and camera moves.
#pragma once

#include "glowroom/world/camera.hpp"
#include "glowroom/world/picking.hpp"

namespace glowroom {

class Pointer {
 public:
  /// What the pointer acts on.
  struct Targets {
    const Layout& layout;
    Simulation& simulation;
    Camera& camera;
    float aspect;
  };

  /// Takes a Down, Move or Up, and returns what was under it.
  Pick handle(const Event& event, const Targets& targets);
  void release(Simulation& simulation);
  void setBreathing(bool on, const Targets& targets);
  /// Tells each effect whether it is being breathed on.
  void aimBreath(const Targets& targets) const;

  [[nodiscard]] bool pressed() const { return pressed_.has_value(); }
  /// The button or effect that it has hold of; Nothing while it moves the camera or is up.
  [[nodiscard]] const Pick& held() const { return held_; }

 private:
  [[nodiscard]] Pick pick(vec2 point, const Targets& targets) const;
  void drag(vec2 from, const Pick& under, bool palm, const Targets& targets);
  void strokeAlong(vec2 from, bool palm, const Targets& targets) const;

  vec2 point_{0};
  std::optional<CameraState> recordedCamera_;
  std::optional<MouseButton> pressed_;
  Pick held_;
  bool breathing_ = false;
};

}  // namespace glowroom
