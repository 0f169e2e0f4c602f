// The light of a garland's bulbs. They are too many to be light nodes, so all of their light is baked.
#pragma once

#include "glowroom/lightmap/light_samples.hpp"

namespace glowroom {

class BulbLight {
 public:
  explicit BulbLight(const RenderScene& renderScene) : blockers_(renderScene.blockers), bulbs_(renderScene.bulbs()) {}

  /// `rays` are shared out among the bulbs by how brightly each shines there.
  [[nodiscard]] vec3 at(const LightSample& sample, int rays) const;

 private:
  const RayScene& blockers_;
  std::vector<Bulb> bulbs_;
};

}  // namespace glowroom
