#include "glowroom/lightmap/bulb_light.hpp"

#include "glowroom/core/limits.hpp"

namespace glowroom {

BulbLight::BulbLight(const RenderScene& renderScene) : blockers_(renderScene.blockers) {
  // A real bulb is far brighter than it can be drawn without jagged edges.
  constexpr float kBrighterThanDrawn = 5;
  for (const Drawable& drawable : renderScene.drawables) {
    const Material& material = drawable.material;
    for (const vec4 bulb : drawable.mesh->mesh().bulbs) {
      if (material.emission == 0 || bulbs_.size() == limits::kBulbs) break;
      const float radius = bulb.w * glm::length(vec3(drawable.worldFromMesh[0]));
      bulbs_.push_back(
          {transformPoint(drawable.worldFromMesh, bulb), radius,
           kBrighterThanDrawn * material.emission * square(radius) * material.color.linear() * drawable.tint});
    }
  }
}

vec3 BulbLight::at(const LightSample& sample, int rays) const {
  constexpr float kNearest = 4;  // radii; a pool any smaller would fall between the samples
  const auto unshadowed = [&](const Bulb& bulb) {
    const vec3 offset = bulb.centre - sample.position;
    const float distanceSquared = glm::dot(offset, offset) + square(kNearest * bulb.radius);
    return bulb.color * (std::max(glm::dot(offset, sample.normal) + bulb.radius, 0.0F) /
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
