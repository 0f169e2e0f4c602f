// Wax moved by heat. Each blob is one body with a temperature; wax flows between the blobs and the pool, and the pool
// holds whatever the blobs do not, so none is gained or lost.
#pragma once

#include <vector>

#include "glowroom/core/random.hpp"
#include "glowroom/core/ticks.hpp"
#include "glowroom/sim/lamp/vessel.hpp"
#include "glowroom/sim/lamp/wax_shape.hpp"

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

  /// The pool, then two shapes for each blob: its body, and the stump that it rose from.
  [[nodiscard]] std::vector<WaxShape> shapes() const;
  /// 0 for a cold, dark plug; 1 once molten.
  [[nodiscard]] float melt() const;

 private:
  enum class Phase { Spare, Budding, Adrift, Draining };
  static constexpr int kPool = -1;

  /// The lower half of a column, from the pool up to the neck.
  struct Stump {
    vec3 tip{0};
    vec2 foot{0};
    float footRadius = 0;
    float tipRadius = 0;
    float presence = 0;
  };

  struct Blob {
    Phase phase = Phase::Spare;
    vec3 position{0};
    vec3 velocity{0};
    float volume = 0;
    float radius = 0;  ///< of the body, once the tail has had its share
    float celsius = 0;
    float insulation = 1;  ///< differs from blob to blob, so that they do not all sink together
    float presence = 0;    ///< from 0 to 1, so that it comes and goes without a pop
    float wobble = 0;      ///< log of the stretch
    float wobbleRate = 0;
    float squeeze = 0;  ///< the stretch that neighbours ask for
    vec3 tail{0};
    float tailRatio = 0.7F;  ///< the tail's radius over the body's
    Stump stump;
    float fullVolume = 0;
    float breakLength = 0;  ///< of the column
    float pinch = 0;        ///< from 0 to 1, when the neck parts
    float age = 0;          ///< in this phase
    float contact = 0;      ///< seconds spent resting against other wax
    int drainsInto = kPool;
    bool jet = false;
  };

  struct State {
    std::vector<Blob> blobs;
    float poolVolume = 0;
  };

  void scatter();
  void step(float dt);
  void warm(float dt);
  void launch(float dt);
  void bud(Blob& blob, float volume, vec2 foot);
  void balancePool();

  // In wax_blobs.cpp.
  void collide(float dt);
  void touch(int first, int second, float dt);
  void move(Blob& blob, float dt);
  void growColumn(Blob& blob, float dt);
  void pinchOff(Blob& blob);
  void drift(Blob& blob, float dt);
  void drain(Blob& blob, float dt);
  void relaxShape(Blob& blob, float dt) const;
  void retractStump(Stump& stump, float dt) const;

  Blob* findSpare();
  float pickVolume();
  [[nodiscard]] bool atItsBest() const;
  [[nodiscard]] float totalVolume() const;

  [[nodiscard]] std::vector<WaxShape> shapesOf(const State& state) const;

  LampParams params_;
  Vessel vessel_;
  Random random_;
  Stepper stepper_;
  State now_;
  State before_;
  std::vector<int> byHeight_;
  Bounds box_;
  float largestRadius_ = 0;
  float typicalRadius_ = 0;
  float poolLevel_ = 0;
  float poolCelsius_ = 0;
  float liquidCelsius_ = 0;
  float swirl_ = 0;  ///< radians a second
  float launchWait_ = 0;
  bool plugged_ = false;
};

}  // namespace glowroom
