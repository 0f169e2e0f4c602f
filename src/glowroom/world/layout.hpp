// Where everything in a scene stands, in world space.
#pragma once

#include "glowroom/world/effect.hpp"

namespace glowroom {

struct PlacedEffect {
  std::string node;
  const EffectType* type = nullptr;
  mat4 worldFromEffect{1};
  Bounds bounds;  ///< in its own space

  [[nodiscard]] vec3 centre() const { return transformPoint(worldFromEffect, bounds.centre()); }
};

struct Layout {
  std::shared_ptr<const RenderScene> renderScene;
  /// Those that are shown. They are kept apart, so that tuning one leaves the room's caches alone.
  std::vector<PlacedEffect> effects;

  /// Of a node and all under it; empty if there is nothing to see.
  [[nodiscard]] Bounds boundsOf(const Scene& scene, const Node& node) const;
};

/// Remembers the meshes that it has made, so that an edit rebuilds only what it touches.
class LayoutBuilder {
 public:
  /// Gives the same RenderScene as last time if nothing in it has changed. Throws InputError past the limits of size.
  Layout build(const Scene& scene, const Resources& resources);

 private:
  /// All that a mesh is made from: nothing for a button, a shape and whether it has grain, or an effect's own recipe.
  using Recipe =
      std::variant<std::monostate, std::pair<Geometry, bool>, std::pair<const EffectType*, std::vector<float>>>;
  using Meshes = std::map<std::pair<std::string, int>, std::pair<Recipe, std::shared_ptr<const RayMesh>>>;
  struct Build;

  Meshes meshes_;
  std::shared_ptr<const RenderScene> last_;
};

}  // namespace glowroom
