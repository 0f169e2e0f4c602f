// One steamed pane as time passes. It holds no GL; SteamEffect draws its pose. Points are metres from its centre.
#pragma once

#include "glowroom/core/ticks.hpp"
#include "glowroom/sim/steam/drops.hpp"

namespace glowroom {

struct DropPose {
  vec2 centre{0};
  float radius = 0;
  float tail = 0;  ///< 0 at rest, 1 for a teardrop at full speed
  float heading = 0;
  float seed = 0;
};

/// All that it takes to draw a pane at one instant.
struct PanePose {
  std::shared_ptr<const PaneParams> params;
  std::shared_ptr<const Gradient> gradient;
  float growth = 0;
  double clock = 0;
  StrokeList strokes;
  StrokeList writing;  ///< every stroke since the glass was cleaned
  std::vector<DropPose> drops;
  std::vector<vec4> breaths;  ///< centre, radius and strength

  /// The drops of `from` dry up one by one as `t` goes from 0 to 1, while this pose's own form.
  void morphFrom(const PanePose& from, float t);
};

class Pane {
 public:
  static constexpr std::size_t kMaxBreaths = 4;

  /// `picture` is the gradient, if `params.gradient` names a file. Here and in configure(), a parameter out of
  /// its range throws InputError, and then nothing has changed.
  explicit Pane(const PaneParams& params = {}, std::shared_ptr<const Image> picture = {}, std::uint32_t seed = 1);

  void configure(const PaneParams& params, std::shared_ptr<const Image> picture = {});
  void advance(Ticks ticks);

  /// Starts a stroke at `point`, or carries the present one on to it.
  void wipeTo(vec2 point, bool withPalm = false);
  void endStroke();
  /// Breathes on a point until called with none.
  void breathe(std::optional<vec2> point);

  void steamUp() { fog_.hurry(); }
  /// Leaves the glass dry and clear, to steam up from t = 0.
  void wipeClean();
  /// Removes the film that makes old writing show.
  void cleanGlass() { writing_ = {}; }
  /// For seamless loops: shows the strokes that `later`, a copy of this pane run on, has made, as if made a lap ago.
  void inheritStrokes(const Pane& later);

  [[nodiscard]] PanePose pose() const;
  [[nodiscard]] const PaneParams& params() const { return fog_.params(); }
  [[nodiscard]] const Fog& fog() const { return fog_; }
  [[nodiscard]] const Drops& drops() const { return drops_; }

 private:
  struct Breath {
    vec2 centre{0};
    float radius = 0;
    float radiusBefore = 0;
  };

  [[nodiscard]] bool wet() const { return params().look == Look::Physical && params().drops > 0; }
  void stepBreaths();

  Fog fog_;
  Drops drops_;
  StrokeList writing_;
  Stepper stepper_;
  std::optional<vec2> finger_;
  float fingerRadius_ = 0;
  std::optional<vec2> mouth_;
  std::vector<Breath> breaths_;
};

}  // namespace glowroom
