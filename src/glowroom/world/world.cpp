#include "glowroom/world/world.hpp"

#include <utility>

#include "glowroom/core/error.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom {

World::World(Setup setup, float aspect)
    : scene_(std::move(setup.scene)),
      resources_(std::move(setup.resources)),
      layout_(builder_.build(scene_, resources_)),
      aspect_(aspect) {
  simulation().follow(scene_, resources_);
  if (const Node* start = scene_.find(scene_.display().camera)) camera_.look(*start, scene_, layout_, aspect_);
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
  layout_ = at(place, [&] { return builder_.build(next, resources_); });
  const std::string cameraBefore = scene_.display().camera;
  scene_ = std::move(next);
  simulation().follow(scene_, resources_);
  ++revision_;

  const std::string camera = scene_.display().camera;
  const Node* subject = scene_.find(camera_.subject());
  if (camera != cameraBefore && !camera.empty()) {
    camera_.look(scene_.named(camera), scene_, layout_, aspect_);
  } else if (subject != nullptr && subject->as<Viewpoint>() != nullptr) {
    followSubject();
  }
}

void World::followSubject() {
  const Node* subject = scene_.find(camera_.subject());
  if (subject != nullptr && subject->type->placed) camera_.look(*subject, scene_, layout_, aspect_);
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
  if (node != nullptr && node->type->placed) again.look(*node, scene, layout_, aspect_);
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
  return event.isPointer() && pointer_.pressed() && pointerReplayed_ && !pending_.empty();
}

void World::handle(const Event& event) {
  if (!ignores(event)) perform(event, false);
}

void World::perform(const Event& event, bool replayed) {
  using Kind = Event::Kind;
  const Node* target = at(event.origin, [&] { return event.target(scene_); });
  switch (event.kind) {
    case Kind::Down:
    case Kind::Move:
    case Kind::Up: movePointer(event, replayed); break;
    case Kind::Zoom: camera_.zoom(event.amount, *renderScene()); break;
    case Kind::Focus: camera_.pullFocus(event.amount); break;
    case Kind::Breathe:
      pointer_.setBreathing(event.on, pointerTargets());
      if (!event.on) timeline_.remember();
      break;
    case Kind::Look: camera_.look(*target, scene_, layout_, aspect_); break;
    case Kind::Pause: timeline_.paused = event.on; break;
    case Kind::Skip: skip(toTicks(event.amount)); break;
    case Kind::Start: timeline_.forget(); break;  // whoever recorded it could not go back past this
    case Kind::Action:
      simulation().at(target->name).act(event.action->key, event.amount);
      if (!event.action->amount) timeline_.remember();  // amounts come from sliders, by the hundred
      break;
    case Kind::Set: apply(event.patch); break;
  }
}

void World::movePointer(const Event& event, bool replayed) {
  if (std::exchange(pointerReplayed_, replayed) != replayed) pointer_.release(simulation());
  const bool letsGo = event.kind == Event::Kind::Up && pointer_.held().kind != Pick::Kind::Nothing;
  const Pick under = pointer_.handle(event, pointerTargets());
  buttons_.hover(under.kind == Pick::Kind::Button ? under.node : "");
  if (event.kind == Event::Kind::Down && pointer_.held().kind == Pick::Kind::Button) pushButton(under.node);
  if (letsGo) timeline_.remember();
}

void World::pushButton(const std::string& name) {
  buttons_.push(name);
  const Node* parent = scene_.find(scene_.named(name).placement.parent);
  if (parent != nullptr && parent->type->effect != nullptr) apply(parent->type->effect->pushButton(*parent, scene_));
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
  buttons_.advance(ticks);
  timeline_.pass(ticks, scene_.display().speed);
}

void World::skip(Ticks ticks) {
  timeline_.skip(ticks, [&] {
    simulation().follow(scene_, resources_);
    pointer_.aimBreath(pointerTargets());
  });
}

float World::focusDistanceAt(vec2 point) const {
  constexpr float kAlreadySharp = 0.35F;  // dioptres
  const Lens now = lens();
  const auto ahead = [&](const Ray& ray, const Pick& pick) {
    if (pick.kind == Pick::Kind::Nothing) return Camera::kFarFocus;
    return std::min(-transformPoint(now.view, ray.at(pick.distance)).z, Camera::kFarFocus);
  };
  const Ray ray = now.rayThrough(point);
  const Pick first = pick(point);
  if (!renderScene()->isWindow(first.node) || std::abs(1 / ahead(ray, first) - now.focus) > kAlreadySharp)
    return ahead(ray, first);
  const Ray beyond{ray.at(first.distance + 1e-3F), ray.direction};
  return ahead(beyond, pickAlong(beyond, layout_, simulation()));
}

bool World::animating() const {
  const bool running = !paused() && scene_.display().speed > 0;
  return running || simulation().fading() || camera_.moving() || !buttons_.atRest() || !pending_.empty();
}

}  // namespace glowroom
