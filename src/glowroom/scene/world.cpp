#include "glowroom/scene/world.hpp"

#include <utility>

#include "glowroom/core/error.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

constexpr Ticks kSnapshotTicks = 4 * kTicksPerSecond;
constexpr std::size_t kMaxSnapshots = 100;
constexpr Ticks kHistoryTicks = 120 * kTicksPerSecond;

}  // namespace

World::World(Setup setup, float aspect)
    : scene_(std::move(setup.scene)),
      resources_(std::move(setup.resources)),
      renderScene_(builder_.build(scene_, resources_)),
      aspect_(aspect) {
  simulation_.follow(scene_, resources_);
  if (const Node* start = scene_.find(scene_.display().camera)) camera_.look(*start, scene_, *renderScene_, aspect_);
  camera_.arrive();
  schedule(std::move(setup.events));
}

void World::schedule(std::vector<Event> events) {
  for (Event& event : events) {
    event.at += now_;
    if (event.kind == Event::Kind::Skip) keepHistory();
    pending_.push_back(std::move(event));
  }
  std::ranges::stable_sort(pending_, {}, &Event::at);
}

void World::apply(const Patch& patch) {
  Scene next = scene_;
  next.apply(patch);
  const std::string place = patch.empty() ? "" : patch.front().origin;
  renderScene_ = at(place, [&] { return builder_.build(next, resources_); });
  const std::string cameraBefore = scene_.display().camera;
  scene_ = std::move(next);
  simulation_.follow(scene_, resources_);
  ++revision_;

  const std::string camera = scene_.display().camera;
  const Node* subject = scene_.find(camera_.subject());
  if (camera != cameraBefore && !camera.empty()) {
    camera_.look(scene_.named(camera), scene_, *renderScene_, aspect_);
  } else if (subject != nullptr && subject->as<Viewpoint>() != nullptr) {
    followSubject();
  }
}

void World::followSubject() {
  const Node* subject = scene_.find(camera_.subject());
  if (subject != nullptr && subject->type->placed) camera_.look(*subject, scene_, *renderScene_, aspect_);
}

void World::setAspect(float aspect) {
  if (aspect == aspect_) return;
  aspect_ = aspect;
  const bool resting = !camera_.moving();
  followSubject();
  if (resting) camera_.arrive();
}

Scene World::settings() const {
  Scene scene = scene_;
  if (scene.find("display") == nullptr || scene.find("display")->as<Display>() == nullptr) return scene;
  std::string subject = camera_.subject();
  Patch patch;
  // A framed node may have moved since, and then framing it again would not give this view.
  Camera again = camera_;
  const Node* node = scene.find(subject);
  if (node != nullptr && node->type->placed) again.look(*node, scene, *renderScene_, aspect_);
  if (node == nullptr || !node->type->placed || again.viewpoint() != camera_.viewpoint()) {
    if (scene.nodes().size() == limits::kNodes) return scene;  // the tuning matters more than the view
    const Node* taken = scene.find("saved_view");
    subject = taken == nullptr || taken->as<Viewpoint>() != nullptr ? "saved_view" : scene.freeName("saved_view");
    const Viewpoint view = camera_.viewpoint();
    patch.push_back({subject, "type", std::string("camera")});
    for (const Param& param : kViewpointParams) patch.push_back({subject, std::string(param.key), param.get(&view)});
  }
  patch.push_back({"display", "camera", subject});
  scene.apply(patch);
  return scene;
}

bool World::ignores(const Event& event) const {
  return event.isPointer() && pressed_ && pointerReplayed_ && !pending_.empty();
}

void World::handle(const Event& event) {
  if (!ignores(event)) perform(event, false);
}

void World::perform(const Event& event, bool replayed) {
  using Kind = Event::Kind;
  if (event.kind == Kind::Set) return apply(event.patch);
  const Node* target = at(event.origin, [&] { return event.target(scene_); });
  if (event.isPointer() && std::exchange(pointerReplayed_, replayed) != replayed) release();
  // Running on from a copy replays no input, so there is a copy after each thing that the user has done.
  const bool done = (event.kind == Kind::Up && held_.kind != Pick::Kind::Nothing) ||
                    (event.kind == Kind::Breathe && !event.on) ||
                    (event.kind >= Kind::SteamUp && event.kind <= Kind::CleanGlass);
  switch (event.kind) {
    case Kind::Down: press(event); break;
    case Kind::Move: drag(event); break;
    case Kind::Up:
      drag(event);
      release();
      break;
    case Kind::Zoom: camera_.zoom(event.amount, *renderScene_); break;
    case Kind::Breathe:
      breathing_ = event.on;
      breatheAtPointer();
      break;
    case Kind::Look: camera_.look(*target, scene_, *renderScene_, aspect_); break;
    case Kind::SteamUp: paneNamed(target->name).steamUp(); break;
    case Kind::WipeClean: paneNamed(target->name).wipeClean(); break;
    case Kind::CleanGlass: paneNamed(target->name).cleanGlass(); break;
    case Kind::Pause: paused_ = event.on; break;
    case Kind::Skip: skip(toTicks(event.amount)); break;
    case Kind::KeyframeTime: simulation_.lamps.at(target->name).setKeyframeSeconds(event.amount); break;
    case Kind::Start: history_.clear(); break;  // whoever recorded it could not go back past this
    case Kind::Set: break;
  }
  if (done) remember();
}

void World::advanceTo(Ticks time) {
  while (!pending_.empty() && pending_.front().at <= time && !interrupted) {
    const Event event = std::move(pending_.front());
    pending_.pop_front();
    pass(event.at - now_);
    perform(event, true);
  }
  pass(time - now_);
}

void World::pass(Ticks ticks) {
  if (ticks <= 0) return;
  now_ += ticks;
  camera_.advance(ticks);
  animateButtons(ticks);
  accumulator_ += paused_ ? 0 : ticks * std::llround(1000 * scene_.display().speed);
  simulation_.advance(0, ticks);
  skip(accumulator_ / 1000);
  accumulator_ %= 1000;
}

/// Moves the simulation alone. Going back takes up an earlier copy, with today's settings, and runs that on.
void World::skip(Ticks ticks) {
  const Ticks goal = std::max(simulation_.time + ticks, earliest());
  if (goal < simulation_.time) {
    while (history_.back().time > goal) history_.pop_back();
    simulation_ = history_.back();
    simulation_.follow(scene_, resources_);
    simulation_.advance(0, kHistoryTicks);  // ends any fade of colours that this starts
    for (auto& [name, pane] : simulation_.panes) pane.endStroke();
    breatheAtPointer();
  }
  if (!keepsHistory_) return simulation_.advance(goal - simulation_.time, 0);
  if (goal - simulation_.time > 3600 * kTicksPerSecond) simulation_.advance(goal - simulation_.time, 0);
  // Copies are made at set times, so that a replay rewinds to the same ones at any frame rate.
  do {
    const bool due =
        history_.empty() || (simulation_.time % kSnapshotTicks == 0 && history_.back().time < simulation_.time);
    if (due) remember();
    while (history_.size() > 1 && history_.front().time < goal - kHistoryTicks) history_.pop_front();
    simulation_.advance(std::min(goal - simulation_.time, kSnapshotTicks - simulation_.time % kSnapshotTicks), 0);
  } while (simulation_.time < goal && !interrupted);
}

void World::remember() {
  if (!keepsHistory_) return;
  history_.push_back(simulation_);
  if (history_.size() > kMaxSnapshots) history_.pop_front();
}

bool World::animating() const {
  const bool fading = std::ranges::any_of(simulation_.lamps, [](const auto& lamp) { return lamp.second.fading(); });
  return (!paused_ && scene_.display().speed > 0) || fading || camera_.moving() || !buttonsAtRest() ||
         !pending_.empty();
}

}  // namespace glowroom
