// The shading of the article "Lava lamp": a fade with height, a rim term, and a two-colour liquid.
#pragma pure
#include "common/math.glsl"
#include "lamp/inputs.h"

// All that this look needs of a hit.
struct ClassicWax {
  bool found;
  float height;
  float nDotV;
};

float heightTerm(ClassicShading shading, float y) {
  float nearness = 1.0 - saturate(abs(shading.lightHeight - y) * shading.heightScale);
  return shading.heightWeight * smoothstep(0.0, 1.0, (nearness - shading.edge0) / (shading.edge1 - shading.edge0));
}

vec4 classicWaxColor(Material material, ClassicShading shading, ClassicWax wax) {
  const float MIN_INTENSITY = 0.25;  // the article's own, which keeps wax far from the bulb from going black
  float intensity = saturate(heightTerm(shading, wax.height) + MIN_INTENSITY);
  float rim = pow(max(1.0 - wax.nDotV, 1e-6), shading.rimPower);  // pow() is undefined at 0
  vec4 color = mix(material.base, material.outer, rim);
  return vec4(saturate(color.rgb * intensity) * color.a, color.a);
}

vec4 classicLiquidColor(Material material, ClassicShading shading, float y) {
  vec4 color = saturate(mix(material.liquidTop, material.liquidBottom, heightTerm(shading, y)));
  return vec4(color.rgb * color.a, color.a);
}

// Wax over liquid, premultiplied by alpha. The liquid is coloured where the ray enters, at `entryHeight`.
vec4 shadeClassic(Material material, ClassicShading shading, ClassicWax wax, float entryHeight) {
  vec4 color = wax.found ? classicWaxColor(material, shading, wax) : vec4(0.0);
  color += (1.0 - color.a) * classicLiquidColor(material, shading, entryHeight);
  return vec4(color.rgb * material.glow, color.a);
}
