#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

FrameSnapshot::FrameSnapshot(const World& world)
    : renderScene(world.renderScene()),
      lens(world.lens()),
      cameraMoving(world.camera().moving()),
      display(world.scene().display()),
      buttons(world.buttons().states()),
      cityPhase(ratio(world.simulation().time() % kCityPeriod, kCityPeriod)),
      cityPeriod(static_cast<float>(toSeconds(kCityPeriod))) {
  for (const PlacedEffect& effect : world.layout().effects) {
    effects.push_back({effect, world.simulation().at(effect.node).pose()});
  }
}

std::vector<Emission> FrameSnapshot::emissions() const {
  std::vector<Emission> all;
  for (const Emitter& emitter : renderScene->emitters) {
    const PosedEffect& effect = *std::ranges::find(effects, emitter.node, &PosedEffect::node);
    all.push_back(effect.type->emission(effect.pose, effect.worldFromEffect));
  }
  return all;
}

}  // namespace glowroom
