// Everything that a user can do to the world. The viewer, its panels and a recording all speak in these.
#pragma once

#include "glowroom/core/ticks.hpp"
#include "glowroom/world/effect.hpp"

namespace glowroom {

enum class MouseButton { Left, Right, Middle };

/// All of a camera that decides what lies under a point of the view.
struct CameraState {
  vec3 eye{0};
  float yaw = 0;
  float pitch = 0;
  float halfHeight = 1;  ///< of the picture, one metre from the eye
  float near = 0;
  bool operator==(const CameraState&) const = default;

  /// As a file has it.
  [[nodiscard]] std::array<float, 7> numbers() const { return {eye.x, eye.y, eye.z, yaw, pitch, halfHeight, near}; }
};

struct Event {
  enum class Kind { Down, Move, Up, Zoom, Focus, Breathe, Look, Pause, Skip, Start, Action, Set };

  Kind kind = Kind::Set;
  vec2 point{0};  ///< from the centre of the view, in view heights, y up
  MouseButton button = MouseButton::Left;
  bool palm = false;
  bool on = false;
  float amount = 0;
  std::string node{};
  const EffectAction* action = nullptr;
  Patch patch{};
  Ticks at = 0;
  std::string origin{};
  /// What `point` was seen through when it was recorded, so that it hits the same place in a picture of any shape.
  std::optional<CameraState> camera{};

  static Event set(Patch patch) { return {.patch = std::move(patch)}; }
  static Event act(const EffectAction& action, std::string node, float amount = 0) {
    return {.kind = Kind::Action, .amount = amount, .node = std::move(node), .action = &action};
  }
  [[nodiscard]] bool isPointer() const { return kind <= Kind::Up; }
  /// The node that it acts on; null if it has none. Throws InputError if that is missing or of the wrong type.
  [[nodiscard]] const Node* target(const Scene& scene) const;
  /// The entry's fields, but for `at`, `camera` and `set`, as key and value.
  [[nodiscard]] std::vector<std::pair<std::string_view, Value>> fields() const;
};

/// A pointer event with no `camera` has that of the one before it in its file. Throws InputError.
std::vector<Event> parseEvents(std::span<const EventEntry> entries);

/// The time at which a recording was begun; 0 if the events do not say.
Ticks startOf(std::span<const Event> events);

}  // namespace glowroom
