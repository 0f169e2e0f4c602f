// The steam on one pane: how far it has grown, and where it has been cleared.
#pragma once

#include <memory>

#include "glowroom/sim/steam/gradient.hpp"
#include "glowroom/sim/steam/strokes.hpp"

namespace glowroom {

/// By the Magnus formula, in Celsius.
float dewPoint(float celsius, float humidityPercent);

class Fog {
 public:
  Fog(const PaneParams& params, std::shared_ptr<const Image> picture, std::uint32_t seed);

  void configure(const PaneParams& params, std::shared_ptr<const Image> picture);
  void step();
  void hurry();
  void restart();
  void addStroke(const Stroke& stroke);

  /// t and the fog clock, `fraction` of a step ahead. The clock gains 1 in `refog_seconds`.
  [[nodiscard]] float growth(float fraction = 0) const;
  [[nodiscard]] double clock(float fraction = 0) const;

  /// The mask and min(mask, s) at a point of the pane, on a coarse grid: enough for the drops to steer by.
  [[nodiscard]] float maskAt(vec2 point) const;
  [[nodiscard]] float steamAt(vec2 point) const;

  [[nodiscard]] const PaneParams& params() const { return params_; }
  [[nodiscard]] const std::shared_ptr<const Gradient>& gradient() const { return gradient_; }

  StrokeList strokes;

 private:
  static constexpr int kCells = 128;
  [[nodiscard]] ivec2 cellAt(vec2 point) const;

  PaneParams params_;
  std::shared_ptr<const Image> picture_;
  std::uint32_t seed_;
  std::shared_ptr<const Gradient> gradient_;
  std::vector<double> clearedAt_;
  double clock_ = 0;
  double grown_;
  float ceiling_;  ///< the most that the weather lets t be
  float ceilingGoal_;
  int hurrySteps_ = 0;
};

}  // namespace glowroom
