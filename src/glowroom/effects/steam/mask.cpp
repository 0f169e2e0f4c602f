#include "glowroom/effects/steam/mask.hpp"

#include "steam/stroke.h"

namespace glowroom {
namespace {

constexpr float kTexelSize = 0.0009F;  // metres
constexpr double kClockSpan = 64;      // the clock starts afresh after so many refog times, to keep a float's precision
constexpr float kNeverWiped = -1;      // one refog time before the clock's start

}  // namespace

void Mask::update(gl::Device& device, const StrokeList& list, vec2 paneSize, double clock) {
  const ivec2 size = glm::clamp(ivec2(paneSize / kTexelSize), 256, 2048);
  const bool remade = target_.ensure(kind_ == Kind::Times ? GL_R32F : GL_RG8, size);
  const double start = std::floor(clock / kClockSpan) * kClockSpan;
  auto first = list.resume(drawn_);
  if (remade || !first || start != start_ || paneSize != paneSize_) {
    target_.texture().clear(vec4(kind_ == Kind::Times ? kNeverWiped : 0));
    start_ = start;
    paneSize_ = paneSize;
    first = 0;
  }
  drawStrokes(device, list, *first);
  drawn_ = list.bookmark();
}

void Mask::drawStrokes(gl::Device& device, const StrokeList& strokes, std::size_t first) {
  using namespace glsl::steam;
  const vec2 texelSize = paneSize_ / vec2(target_.size());
  // Wipes keep the later time and breath the earlier, so each run of one kind is a draw of its own.
  for (std::size_t next = first; next < strokes.size();) {
    const bool breath = strokes[next].breath;
    StrokeUniforms run{
        .paneSize = paneSize_, .texelSize = std::max(texelSize.x, texelSize.y), .breath = breath, .strokes = {}};
    int count = 0;
    for (; next < strokes.size() && strokes[next].breath == breath && count < MAX_STROKES; ++next, ++count) {
      run.strokes[count] = {strokes[next].from, strokes[next].to, strokes[next].radius,
                            localClock(strokes[next].clock)};
    }
    device.beginPass(target_, {.blend = breath ? gl::Blend::Min : gl::Blend::Max});
    device.use("steam/stroke.frag", {{"FILM", kind_ == Kind::Film}});
    device.set(uStrokes, run);
    device.draw(GL_TRIANGLE_STRIP, 4, count);
  }
}

}  // namespace glowroom
