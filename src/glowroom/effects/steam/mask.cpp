#include "glowroom/effects/steam/mask.hpp"

namespace glowroom {
namespace {

constexpr float kTexelSize = 0.0009F;
constexpr double kClockSpan = 64;
constexpr std::size_t kStrokesAtOnce = 64;  // as in steam/mark.vert

}  // namespace

void Mask::update(gl::Device& device, const StrokeList& list, vec2 paneSize, double clock) {
  const ivec2 size = glm::clamp(ivec2(paneSize / kTexelSize), 256, 2048);
  const bool remade = target_.ensure(kind_ == Kind::Times ? GL_R32F : GL_RG8, size);
  const double start = std::floor(clock / kClockSpan) * kClockSpan;
  auto first = list.resume(drawn_);
  if (remade || !first || start != start_ || paneSize != paneSize_) {
    target_.texture().clear(vec4(kind_ == Kind::Times ? -1 : 0));
    start_ = start;
    paneSize_ = paneSize;
    first = 0;
  }
  drawStrokes(device, list, *first);
  drawn_ = list.bookmark();
}

void Mask::drawStrokes(gl::Device& device, const StrokeList& strokes, std::size_t first) {
  // Wipes keep the later time and breath the earlier, so each run of one kind is a draw of its own.
  for (std::size_t next = first; next < strokes.size();) {
    const bool breath = strokes[next].breath;
    std::vector<vec4> run;
    for (; next < strokes.size() && strokes[next].breath == breath && run.size() < 2 * kStrokesAtOnce; ++next) {
      const Stroke& stroke = strokes[next];
      run.emplace_back(stroke.from, stroke.to);
      run.emplace_back(stroke.radius, localClock(stroke.clock), breath ? 1 : 0, 0);
    }
    device.beginPass(target_, {.blend = breath ? gl::Blend::Min : gl::Blend::Max});
    device.use({"steam/mark.vert", "steam/mark.frag", kind_ == Kind::Film ? "FILM" : ""})
        .set("uMarks", run)
        .set("uPaneSize", paneSize_)
        .set("uTexelSize", std::max(ratio(paneSize_.x, target_.size().x), ratio(paneSize_.y, target_.size().y)));
    device.draw(GL_TRIANGLE_STRIP, 4, static_cast<int>(run.size() / 2));
  }
}

}  // namespace glowroom
