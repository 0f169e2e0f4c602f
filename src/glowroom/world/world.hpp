// A scene as it is being lived in. It changes only by events and by the passing of ticks, and holds no GL.
#pragma once

#include <deque>

#include "glowroom/world/buttons.hpp"
#include "glowroom/world/pointer.hpp"
#include "glowroom/world/timeline.hpp"

namespace glowroom {

/// What a set of files and options comes to.
struct Setup {
  Scene scene;
  Resources resources;
  std::vector<Event> events;  ///< to replay, in order of time
};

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
  void keepHistory() { timeline_.keepHistory(); }

  [[nodiscard]] Ticks now() const { return now_; }
  [[nodiscard]] Ticks earliest() const { return timeline_.earliest(); }
  [[nodiscard]] bool paused() const { return timeline_.paused; }
  /// False once nothing will change until the next event.
  [[nodiscard]] bool animating() const;
  /// Rises with every change to the scene.
  [[nodiscard]] int revision() const { return revision_; }

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// The scene with the camera as it stands: what a saved file holds.
  [[nodiscard]] Scene settings() const;
  [[nodiscard]] const Resources& resources() const { return resources_; }
  [[nodiscard]] const std::shared_ptr<const RenderScene>& renderScene() const { return layout_.renderScene; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Simulation& simulation() const { return timeline_.simulation; }
  [[nodiscard]] Simulation& simulation() { return timeline_.simulation; }
  [[nodiscard]] const std::deque<Event>& pending() const { return pending_; }
  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] CameraState cameraState() const { return camera_.state(aspect_); }
  [[nodiscard]] Lens lens() const { return camera_.lens(aspect_); }
  [[nodiscard]] const Buttons& buttons() const { return buttons_; }
  [[nodiscard]] const Pointer& pointer() const { return pointer_; }
  [[nodiscard]] Pick pick(vec2 point) const { return pickAlong(lens().rayThrough(point), layout_, simulation()); }
  /// How far ahead to focus for what is under a point. A window that is sharp already gives way to what lies beyond it.
  [[nodiscard]] float focusDistanceAt(vec2 point) const;

 private:
  void perform(const Event& event, bool replayed);
  void movePointer(const Event& event, bool replayed);
  void pushButton(const std::string& name);
  void apply(const Patch& patch);
  void followSubject();
  void pass(Ticks ticks);
  void skip(Ticks ticks);
  Pointer::Targets pointerTargets() { return {layout_, simulation(), camera_, aspect_}; }

  Scene scene_;
  Resources resources_;
  LayoutBuilder builder_;
  Layout layout_;
  Timeline timeline_;
  Camera camera_;
  Pointer pointer_;
  bool pointerReplayed_ = false;
  Buttons buttons_;
  std::deque<Event> pending_;
  float aspect_;
  Ticks now_ = 0;
  int revision_ = 0;
};

}  // namespace glowroom
