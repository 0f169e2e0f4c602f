// One lava lamp as time passes: its wax and its colours. It holds no GL; LampEffect draws its pose.
#pragma once

#include <memory>

#include "glowroom/sim/lamp/keyframes.hpp"
#include "glowroom/sim/lamp/scheme.hpp"
#include "glowroom/sim/lamp/wax.hpp"

namespace glowroom {

/// All that it takes to draw a lamp at one instant.
struct LampPose {
  std::shared_ptr<const LampParams> params;
  Palette palette;
  std::vector<WaxShape> shapes;  ///< in the order of the smooth union, which matters
  std::vector<vec4> bubbles;     ///< centre and radius
  float power = 1;               ///< of the bulb, 0 to 1
  float melt = 1;

  /// Part of the way from `from` to this pose, with each shape paired to a like one: one picture, not two overlaid.
  [[nodiscard]] LampPose morphedFrom(const LampPose& from, std::span<const std::size_t> pairing, float t) const;
  /// For each of this pose's shapes, the index of its partner in `other`.
  [[nodiscard]] std::vector<std::size_t> pairWith(const LampPose& other) const;
  /// The colour and strength of the light that it gives, which dips as wax covers the bulb.
  [[nodiscard]] vec3 light() const;
};

class Lamp {
 public:
  /// Here and in configure(), a parameter out of its range throws InputError, and then nothing has changed.
  explicit Lamp(const LampParams& params = {}, const Scheme& scheme = {}, std::uint32_t seed = 1);

  /// A new `params.scheme` starts a fade from the colours now showing. Edits to the same scheme show at once.
  void configure(const LampParams& params, const Scheme& scheme);
  void advance(Ticks ticks) { advance(ticks, ticks); }
  /// Fades take `realTicks`, so that they also play while the wax is paused.
  void advance(Ticks waxTicks, Ticks realTicks);
  void stir(vec3 pointLocal, vec3 motionLocal);

  [[nodiscard]] LampPose pose() const;
  [[nodiscard]] const LampParams& params() const { return *params_; }
  [[nodiscard]] const Vessel& vessel() const { return vessel_; }
  [[nodiscard]] const Keyframes& keyframes() const { return *keyframes_; }
  [[nodiscard]] bool fading() const;

  /// The keyframes' own time, which runs at `speed`.
  [[nodiscard]] double keyframeSeconds() const { return secondsAtSpeedChange_ + toSeconds(ticks_) * params_->speed; }
  void setKeyframeSeconds(double seconds);

 private:
  [[nodiscard]] Palette palette() const;
  [[nodiscard]] std::vector<vec4> bubbles() const;

  std::shared_ptr<const LampParams> params_;
  std::uint32_t seed_;
  Vessel vessel_;
  std::shared_ptr<const Keyframes> keyframes_;
  std::optional<Wax> wax_;
  Palette from_;
  Palette to_;
  Ticks fadeTicks_;
  Ticks powerTicks_;
  Ticks ticks_ = 0;
  double secondsAtSpeedChange_ = 0;
};

}  // namespace glowroom
