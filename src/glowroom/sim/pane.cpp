#include "glowroom/sim/pane.hpp"

#include "glowroom/core/error.hpp"

namespace glowroom {
namespace {

constexpr float kBreathRadius = 0.12F;
constexpr float kBreathDryingSeconds = 9;

const PaneParams& checked(const PaneParams& params) {
  checkFields(kPaneParams, &params, "pane");
  return params;
}

std::shared_ptr<const Image> checked(std::shared_ptr<const Image> picture) {
  if (picture && !picture->valid()) {
    throw InputError("pane.gradient: the picture must have four bytes, or three floats, for each of its pixels");
  }
  return picture;
}

}  // namespace

void PanePose::morphFrom(const PanePose& from, float t) {
  const auto arrived = [t](const DropPose& drop) {
    // Running drops change over first, since only this pose's runners have trails.
    const float start = drop.tail > 0 ? 0 : 0.8F * drop.seed;
    return glm::smoothstep(start, start + 0.2F, t);
  };
  for (DropPose& drop : drops) drop.radius *= arrived(drop);
  for (DropPose drop : from.drops) {
    drop.radius *= 1 - arrived(drop);
    drops.push_back(drop);
  }
  growth = glm::mix(from.growth, growth, t);
  for (vec4& breath : breaths) breath.z *= t;
  for (const vec4& breath : from.breaths) {
    if (breaths.size() < Pane::kMaxBreaths) breaths.push_back(breath * vec4(1, 1, 1 - t, 1));
  }
}

Pane::Pane(const PaneParams& params, std::shared_ptr<const Image> picture, std::uint32_t seed)
    : fog_(checked(params), checked(std::move(picture)), seed), drops_(seed) {
  if (wet()) drops_.scatter(fog_);
}

void Pane::configure(const PaneParams& params, std::shared_ptr<const Image> picture) {
  const bool wasWet = wet();
  const bool resized = params.size != this->params().size || params.maxDrops != this->params().maxDrops;
  fog_.configure(params == this->params() ? params : checked(params), checked(std::move(picture)));
  if (wet() == wasWet && !resized) return;
  drops_.clear();
  if (wet()) drops_.scatter(fog_);
}

void Pane::advance(Ticks ticks) {
  for (Ticks due = stepper_.advance(ticks); due > 0; --due) {
    fog_.step();
    stepBreaths();
    if (!wet()) continue;
    drops_.condense(fog_);
    drops_.flow(fog_);
  }
}

void Pane::wipeTo(vec2 point, bool withPalm) {
  fingerRadius_ = params().wipeRadius(withPalm);
  const Stroke stroke{finger_.value_or(point), point, fingerRadius_, fog_.clock(stepper_.fraction())};
  if (wet()) drops_.sweep(fog_, stroke.from, stroke.to, stroke.radius);
  fog_.addStroke(stroke);
  writing_.add(stroke);
  finger_ = point;
}

void Pane::endStroke() {
  if (finger_ && wet()) drops_.lift(fog_, *finger_, fingerRadius_);
  finger_.reset();
}

void Pane::breathe(std::optional<vec2> point) { mouth_ = point; }

/// A patch grows where the breath falls, and otherwise dries from its edge inward.
void Pane::stepBreaths() {
  for (Breath& breath : breaths_) {
    breath.radiusBefore = breath.radius;
    breath.radius -= Stepper::kStepSeconds * kBreathRadius / kBreathDryingSeconds;
  }
  std::erase_if(breaths_, [](const Breath& breath) { return breath.radius <= 0; });
  if (!mouth_) return;
  const bool moved = breaths_.empty() || glm::distance(breaths_.back().centre, *mouth_) > 0.6F * kBreathRadius;
  if (moved && breaths_.size() < kMaxBreaths) breaths_.push_back({*mouth_});
  Breath& breath = breaths_.back();
  breath.centre += 0.1F * (*mouth_ - breath.centre);
  breath.radius += 0.1F * (kBreathRadius - breath.radius);
  fog_.addStroke({breath.centre, breath.centre, breath.radius, fog_.clock(), true});
}

void Pane::wipeClean() {
  fog_.restart();
  drops_.clear();
  breaths_.clear();
}

void Pane::inheritStrokes(const Pane& later) {
  const double now = fog_.clock(stepper_.fraction());
  const double lap = later.fog_.clock(later.stepper_.fraction()) - now;
  fog_.strokes = {};
  for (std::size_t i = 0; i < later.fog_.strokes.size(); ++i) {
    Stroke stroke = later.fog_.strokes[i];
    if (stroke.clock < now) continue;
    stroke.clock -= lap;
    fog_.strokes.add(stroke);
  }
  writing_ = later.writing_;
}

PanePose Pane::pose() const {
  const float fraction = stepper_.fraction();
  PanePose pose{std::make_shared<const PaneParams>(params()),
                fog_.gradient(),
                fog_.growth(fraction),
                fog_.clock(fraction),
                fog_.strokes,
                writing_,
                {},
                {}};
  pose.drops.reserve(drops_.all().size());
  for (const Drop& drop : drops_.all()) {
    const vec3 shown = glm::mix(drop.shownBefore, drop.shown, fraction);
    const float tail = drop.sliding ? 0.25F + 0.75F * saturate(drop.speed / (16 * params().dropSize)) : 0;
    if (shown.z > 0) pose.drops.push_back({shown, shown.z, tail, drop.heading, unitFloat(hash(drop.id))});
  }
  for (const Breath& breath : breaths_) {
    pose.breaths.emplace_back(breath.centre, glm::mix(breath.radiusBefore, breath.radius, fraction), 1);
  }
  return pose;
}

}  // namespace glowroom
