#include "glowroom/effects/mask.hpp"

namespace glowroom {
namespace {

constexpr float kTexelSize = 0.0009F;
constexpr double kClockSpan = 64;
constexpr std::size_t kMarksAtOnce = 64;  // as in steam/mark.vert

}  // namespace

void Mask::update(gl::Device& device, const MarkList& list, vec2 paneSize, double clock) {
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
  drawMarks(device, list, *first);
  drawn_ = list.bookmark();
}

void Mask::drawMarks(gl::Device& device, const MarkList& marks, std::size_t first) {
  // Wipes keep the later time and breath the earlier, so each run of one kind is a draw of its own.
  for (std::size_t next = first; next < marks.size();) {
    const bool breath = marks[next].breath;
    std::vector<vec4> run;
    for (; next < marks.size() && marks[next].breath == breath && run.size() < 2 * kMarksAtOnce; ++next) {
      const Mark& mark = marks[next];
      run.emplace_back(mark.from, mark.to);
      run.emplace_back(mark.radius, localClock(mark.clock), breath ? 1 : 0, 0);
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
