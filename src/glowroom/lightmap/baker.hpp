// Soft shadows, sky light, bounce light and darkened contacts, ray traced on the CPU.
//
// Light adds up, so the sky and the emitters are baked white and kept apart. The time of day and an emitter's colour
// then only scale their own layer, and need no new bake.
#pragma once

#include <stop_token>

#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

struct Lightmap {
  /// 0: light from a white sky, and occlusion. 1: bounced light from white emitters, and their visibility.
  /// 2: the same for the light nodes, with the light of garlands.
  static constexpr int kLayers = 3;

  std::shared_ptr<const RenderScene> renderScene;
  /// Four half floats a texel, as the GPU keeps them, so that no frame has to wait while they are converted.
  using Texture = std::vector<std::uint64_t>;
  std::vector<Texture> textures;  ///< for each drawable, layer after layer
};

enum class BakeEffort { Draft, Full };

/// The result is of no use if `stop` was asked for, or the program is interrupted.
Lightmap bakeLightmap(std::shared_ptr<const RenderScene> renderScene, BakeEffort effort,
                      const std::stop_token& stop = {});

}  // namespace glowroom
