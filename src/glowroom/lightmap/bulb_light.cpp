#include "glowroom/lightmap/bulb_light.hpp"

namespace glowroom {

vec3 BulbLight::at(const LightSample& sample, int rays) const {
  constexpr float kBrighterThanDrawn = 7;  // a bulb as bright as a real one would be all glare
  constexpr float kNearest = 4;            // radii; a pool any smaller would fall between the samples
  const auto unshadowed = [&](const Bulb& bulb) {
    const vec3 offset = bulb.centre - sample.position;
    const float distanceSquared = glm::dot(offset, offset) + square(kNearest * bulb.radius);
    return kBrighterThanDrawn * square(bulb.radius) * bulb.radiance *
           (std::max(glm::dot(offset, sample.normal) + bulb.radius, 0.0F) /
            (distanceSquared * std::sqrt(distanceSquared)));
  };
  vec3 total(0);
  for (const Bulb& bulb : bulbs_) total += unshadowed(bulb);
  if (total.g <= 0) return total;

  constexpr float kFaint = 0.01F;
  if (largest(total) < kFaint) rays = 1;
  int ray = 0;
  int clear = 0;
  float passed = 0;
  for (auto bulb = bulbs_.begin(); bulb != bulbs_.end() && ray < rays; ++bulb) {
    passed += unshadowed(*bulb).g / total.g;
    for (; ray < rays && ratio(18 * ray + 2 * sample.pattern + 1, 18 * rays) < passed; ++ray)
      clear += blockers_.blocked({sample.position, bulb->centre - sample.position}, 0.95F) ? 0 : 1;
  }
  return total * ratio(clear, rays);
}

}  // namespace glowroom
