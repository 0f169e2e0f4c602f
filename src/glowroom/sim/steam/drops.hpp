// Water on a pane: drops that grow, merge and run. The work is linear in their number.
#pragma once

#include "glowroom/core/random.hpp"
#include "glowroom/sim/steam/fog.hpp"

namespace glowroom {

struct Drop {
  vec2 position{0};
  float radius = 0;  ///< all drops have one shape, so the volume goes as radius cubed
  std::uint32_t id = 0;
  float speed = 0;
  float heading = 0;  ///< metres sideways for each metre down
  float rest = 0;     ///< seconds until a sliding drop moves on
  float untilBead = 0;
  bool sliding = false;
  vec2 trailEnd{0};
  vec3 shown{0};  ///< position and radius as drawn, which ease after a merge
  vec3 shownBefore{0};
};

class Drops {
 public:
  explicit Drops(std::uint32_t seed) : random_(seed) {}

  /// The drops that would have formed by now.
  void scatter(const Fog& fog);
  void add(vec2 position, float radius);
  void clear() { drops_.clear(); }

  /// One step: water condenses, and then flows.
  void condense(const Fog& fog);
  void flow(Fog& fog);

  /// A finger gathers the fog and drops in its way, and leaves the water along its edges. Call before marking the fog.
  void sweep(const Fog& fog, vec2 from, vec2 to, float radius);
  /// What the finger still holds stays where it lifts.
  void lift(const Fog& fog, vec2 point, float radius);

  [[nodiscard]] const std::vector<Drop>& all() const { return drops_; }
  /// In radius cubed: on the glass, on the finger, and run off the bottom.
  [[nodiscard]] double water() const;

 private:
  void slide(Drop& drop, Fog& fog);
  void shedBead(Drop& drop, float critical);
  void mergeTouching(float critical);
  void leave(const Fog& fog, vec2 position, float radius);

  std::vector<Drop> drops_;
  std::vector<Drop> newborn_;
  std::vector<int> firstInCell_;
  std::vector<int> nextInCell_;
  Random random_;
  std::uint32_t nextId_ = 0;
  std::uint32_t steps_ = 0;
  float spawnAccumulator_ = 0;  ///< drops due to form
  float onFinger_ = 0;
  float untilEdgeBead_ = 0;
  double runOff_ = 0;
};

}  // namespace glowroom
