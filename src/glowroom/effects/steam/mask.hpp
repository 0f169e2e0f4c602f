// The mask FBO: a picture of a pane's strokes, kept up to date by drawing only the new ones.
//
// A texel holds the fog clock's time when it was last wiped, so the mask is clamp(clock - texel, 0, 1). That steams up
// again at an exact rate with no pass per frame; adding a little grey each frame would stall and depend on frame rate.
#pragma once

#include "glowroom/gl/device.hpp"
#include "glowroom/sim/steam/strokes.hpp"

namespace glowroom {

class Mask {
 public:
  /// Times holds when each texel was wiped. Film holds only whether, and the streaks that the finger left.
  enum class Kind { Times, Film };
  explicit Mask(Kind kind) : kind_(kind) {}

  void update(gl::Device& device, const StrokeList& list, vec2 paneSize, double clock);

  [[nodiscard]] GLuint texture() const { return target_.id(); }
  /// The clock as the texels count it: from a recent start, so that floats keep their precision.
  [[nodiscard]] float localClock(double clock) const { return static_cast<float>(clock - start_); }

 private:
  void drawStrokes(gl::Device& device, const StrokeList& strokes, std::size_t first);

  Kind kind_;
  gl::Target target_{"mask"};
  StrokeList::Bookmark drawn_;
  vec2 paneSize_{0};
  double start_ = 0;
};

}  // namespace glowroom
