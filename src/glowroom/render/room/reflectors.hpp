// The flat surfaces that mirror the room truly: windows, and the tops of varnished furniture.
#pragma once

#include "glowroom/render/view.hpp"

namespace glowroom {

/// A rectangle that is centred in the plane z = 0 of its space.
struct Reflector {
  mat4 worldFromSurface{1};
  vec2 size{0};
  float f0 = 0;  ///< its reflectance head-on
  float roughness = 0;
  const Drawable* furniture = nullptr;  ///< null for a window

  [[nodiscard]] vec3 normal() const { return glm::normalize(normalMatrixOf(worldFromSurface)[2]); }
};

/// Of a material that is not metal.
inline float reflectanceOf(const Material& material) { return 0.035F + 0.06F * material.varnish; }

std::vector<Reflector> findReflectors(const RenderScene& renderScene);

/// Those that are worth another drawing of the room from that view, since each costs one.
std::vector<Reflector> largestInView(std::span<const Reflector> reflectors, const View& view);

}  // namespace glowroom
