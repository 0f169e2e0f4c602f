#include "glowroom/app/viewer/attract_mode.hpp"

#include <utility>

namespace glowroom {
namespace {

constexpr double kPointSeconds = 1.0 / 45;
constexpr double kRestSeconds = 16;

struct Curve {
  int points;
  vec2 (*at)(float t);  ///< within the unit circle, as t goes from 0 to 1
};

vec2 round(float turns) { return {std::sin(kTau * turns), std::cos(kTau * turns)}; }

std::vector<Curve> figure(int index) {
  const Curve heart{130, [](float t) {
                      const vec2 p = round(t);
                      return vec2(p.x, 0.72F * p.y + 0.62F * std::sqrt(std::abs(p.x)) - 0.2F) * vec2(0.9F, 1);
                    }};
  const Curve spiral{190, [](float t) { return std::sqrt(t) * round(3 * std::sqrt(t)); }};
  const Curve star{150, [](float t) {
                     return glm::mix(round(0.4F * std::floor(5 * t)), round(0.4F * std::floor(5 * t + 1)),
                                     glm::fract(5 * t));
                   }};
  const std::vector<Curve> face{{110, [](float t) { return round(t); }},
                                {14, [](float t) { return vec2(-0.35F, 0.42F - 0.22F * t); }},
                                {14, [](float t) { return vec2(0.35F, 0.42F - 0.22F * t); }},
                                {45, [](float t) { return 0.6F * round(0.68F - 0.36F * t); }}};
  const std::array figures{std::vector{heart}, face, std::vector{spiral}, std::vector{star}};
  return figures.at(index % figures.size());
}

}  // namespace

/// Looks for a place where the whole figure is on glass, trying smaller and smaller.
void AttractMode::plan(const World& world) {
  const vec2 halfView = 0.5F * world.lens().halfExtent / world.lens().halfExtent.y;
  for (int attempt = 0; attempt < 60 && planned_.empty(); ++attempt) {
    const float radius = std::min(halfView.x, halfView.y) * (0.4F - 0.005F * static_cast<float>(attempt));
    const vec2 centre = (halfView - radius) * random_.inDisc();
    for (const Curve& curve : figure(figure_)) {
      for (int i = 0; i <= curve.points; ++i) {
        const Event::Kind kind = i == 0 ? Event::Kind::Down : i == curve.points ? Event::Kind::Up : Event::Kind::Move;
        planned_.push_back({.kind = kind, .point = centre + radius * curve.at(ratio(i, curve.points))});
      }
    }
    if (!std::ranges::all_of(planned_,
                             [&](const Event& event) { return world.pick(event.point).gesture == Gesture::Stroke; }))
      planned_.clear();
  }
  ++figure_;
}

std::vector<Event> AttractMode::advance(const World& world, double seconds) {
  std::vector<Event> events;
  untilNext_ -= seconds;
  if (untilNext_ <= 0 && planned_.empty()) plan(world);
  while (untilNext_ <= 0) {
    if (!planned_.empty()) {
      events.push_back(planned_.front());
      planned_.pop_front();
      finger_ = events.back().kind == Event::Kind::Up ? std::nullopt : std::optional(events.back().point);
    }
    untilNext_ += planned_.empty() ? kRestSeconds : finger_ ? kPointSeconds : 0.3;
  }
  return events;
}

std::vector<Event> AttractMode::interrupt() {
  planned_.clear();
  untilNext_ = kRestSeconds;
  if (!finger_) return {};
  return {{.kind = Event::Kind::Up, .point = *std::exchange(finger_, std::nullopt)}};
}

}  // namespace glowroom
