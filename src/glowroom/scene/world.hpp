// A scene as it is being lived in. It changes only by events and by the passing of ticks, and holds no GL.
#pragma once

#include <deque>

#include "glowroom/scene/camera.hpp"
#include "glowroom/scene/event.hpp"
#include "glowroom/scene/simulation.hpp"

namespace glowroom {

/// What a set of files and options comes to.
struct Setup {
  Scene scene;
  Resources resources;
  std::vector<Event> events;  ///< to replay, in order of time
};

/// What lies under a point of the view.
struct Pick {
  enum class Kind { Nothing, Thing, Glass, Button, Bottle };
  Kind kind = Kind::Nothing;
  std::string node{};
  vec3 local{0};  ///< the point, in the space of the pane or lamp
  float distance = kFar;
};

/// How far a button is lit and pushed in, each from 0 to 1.
using ButtonStates = std::map<std::string, vec2>;

class World {
 public:
  /// Throws InputError if the scene cannot be built.
  World(Setup setup, float aspect);

  /// Throws InputError, and then has changed nothing.
  void handle(const Event& event);
  /// There is one pointer. While a replay holds it down, another's moves would join its stroke, and are ignored.
  [[nodiscard]] bool ignores(const Event& event) const;
  /// Replays the events that come due on the way. The result does not depend on the size of the steps.
  /// Leaves off if the program is interrupted.
  void advanceTo(Ticks time);
  void setAspect(float aspect);
  /// Makes pictures and models known, ahead of the patch that uses them.
  void setResources(Resources resources) { resources_ = std::move(resources); }
  /// Adds events to replay, with their times counted from now.
  void schedule(std::vector<Event> events);
  /// Keeps the last two minutes, so that a Skip can go back.
  void keepHistory() { keepsHistory_ = true; }

  [[nodiscard]] Ticks now() const { return now_; }
  [[nodiscard]] Ticks earliest() const { return history_.empty() ? simulation_.time : history_.front().time; }
  [[nodiscard]] bool paused() const { return paused_; }
  /// False once nothing will change until the next event.
  [[nodiscard]] bool animating() const;
  /// Rises with every change to the scene.
  [[nodiscard]] int revision() const { return revision_; }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The scene with the camera as it stands: what a saved file holds.
  [[nodiscard]] Scene settings() const;
  [[nodiscard]] const Resources& resources() const { return resources_; }
  [[nodiscard]] const std::shared_ptr<const RenderScene>& renderScene() const { return renderScene_; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] Simulation& simulation() { return simulation_; }
  [[nodiscard]] const std::deque<Event>& pending() const { return pending_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] CameraState cameraState() const { return camera_.state(aspect_); }
  [[nodiscard]] Lens lens() const { return camera_.lens(aspect_); }
  [[nodiscard]] ButtonStates buttonStates() const;

  [[nodiscard]] Pick pick(vec2 point) const { return pick(point, lens()); }
  /// The small group, such as a mug, that a node is a part of; otherwise the node itself.
  [[nodiscard]] std::string wholeThing(const std::string& node) const;
  [[nodiscard]] bool hovering() const { return !hovered_.empty(); }
  /// What the pointer is dragging; Nothing while it moves the camera or is up.
  [[nodiscard]] const Pick& held() const { return held_; }

 private:
  /// Counted in ticks, so that frame rate makes no difference.
  struct ButtonState {
    Ticks lit = 0;
    Ticks pressedFor = 0;
  };

  void perform(const Event& event, bool replayed);
  void apply(const Patch& patch);
  void followSubject();
  void pass(Ticks ticks);
  void skip(Ticks ticks);
  void remember();
  Pane& paneNamed(const std::string& name) { return simulation_.panes.at(name); }

  // In pointer.cpp.
  [[nodiscard]] Pick pick(vec2 point, const Lens& lens) const;
  [[nodiscard]] Pick pickForPointer(vec2 point) const;
  void press(const Event& event);
  void drag(const Event& event);
  void release();
  void wipeAlong(vec2 from, vec2 to, bool palm);
  void pushButton(const std::string& name);
  void breatheAtPointer();
  void animateButtons(Ticks ticks);
  [[nodiscard]] bool buttonsAtRest() const;

  Scene scene_;
  Resources resources_;
  RenderSceneBuilder builder_;
  std::shared_ptr<const RenderScene> renderScene_;
  Simulation simulation_;
  Camera camera_;
  std::deque<Event> pending_;
  std::deque<Simulation> history_;
  bool keepsHistory_ = false;
  float aspect_;
  Ticks now_ = 0;
  std::int64_t accumulator_ = 0;
  bool paused_ = false;
  int revision_ = 0;

  vec2 pointer_{0};
  std::optional<CameraState> pointerCamera_;
  std::optional<MouseButton> pressed_;
  bool pointerReplayed_ = false;
  Pick held_;
  std::string hovered_;
  bool breathing_ = false;
  std::map<std::string, ButtonState> buttons_;
};

}  // namespace glowroom
