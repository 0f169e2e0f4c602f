#include "glowroom/render/surroundings.hpp"

namespace glowroom {

Surroundings surroundingsAt(vec3 point, const RenderScene& renderScene, std::span<const Emission> emissions,
                            const RoomPass& room) {
  Surroundings around{.ambient = 0.12F * glm::mix(room.skyLight(), vec3(luminance(room.skyLight())), 0.15F) + 0.002F,
                      .lights = {},
                      .reflections = room.reflections()};
  for (std::size_t i = 0; i < emissions.size(); ++i) {
    const Emitter& emitter = renderScene.emitters[i];
    around.lights.push_back({emitter.centre, emitter.strength * emissions[i].color, emissions[i].warmth});
  }
  for (const PlacedLight& light : renderScene.lights) around.lights.push_back({light.position, light.color});

  // The brightest get a place of their own, and the faint and distant only add to the glow all round.
  const auto received = [&](const Surroundings::Light& light) {
    return light.color / (square(glm::distance(light.position, point)) + 0.1F);
  };
  std::ranges::stable_sort(around.lights, std::greater(),
                           [&](const auto& light) { return luminance(received(light)) + light.warmth; });
  const auto faint = [&](const Surroundings::Light& light) {
    return light.warmth == 0 && luminance(received(light)) < 0.06F;
  };
  while (!around.lights.empty() && (around.lights.size() > Surroundings::kMaxLights || faint(around.lights.back()))) {
    around.ambient += 0.08F * received(around.lights.back());
    around.lights.pop_back();
  }
  return around;
}

}  // namespace glowroom
