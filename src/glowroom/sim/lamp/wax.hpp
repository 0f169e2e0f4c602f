// Wax moved by heat: how the bath warms, and when a new blob rises.
//
// Each blob is one body with a temperature; wax flows between the blobs and the pool, and the pool
// holds whatever the blobs do not, so none is gained or lost.
#pragma once

#include <vector>

#include "glowroom/core/random.hpp"
#include "glowroom/core/ticks.hpp"
#include "glowroom/sim/lamp/blob.hpp"

namespace glowroom {

class Wax {
 public:
  /// Starts in full flow, or as a cold plug.
  Wax(const LampParams& params, std::uint32_t seed);

  /// Takes new parameters with the same number of blobs.
  void configure(const LampParams& params);
  void advance(Ticks ticks);
  /// A drag on the glass at `point`, by `motion`.
  void stir(vec3 point, vec3 motion);

  /// Between the last two steps: see wax::shapesOf().
  [[nodiscard]] std::vector<WaxShape> shapes() const;
  /// 0 for a cold, dark plug; 1 once molten.
  [[nodiscard]] float melt() const;

 private:
  using Blob = wax::Blob;

  struct State {
    std::vector<Blob> blobs;
    float poolVolume = 0;
  };

  void scatter();
  void step(float dt);
  void warm(float dt);
  void launch(float dt);
  void bud(Blob& blob, float volume, vec2 foot);
  void leaveBead(const Blob& blob);
  void balancePool();

  Blob* findSpare();
  float pickVolume();
  [[nodiscard]] bool atItsBest() const;
  [[nodiscard]] float totalVolume() const;

  wax::Bath bath_;
  Random random_;
  Stepper stepper_;
  State now_;
  State before_;
  std::vector<int> byHeight_;
  float launchWait_ = 0;
  bool plugged_ = false;
};

}  // namespace glowroom
