// The lamp as the article "Lava lamp" shades it: a fade with height, a rim term, and a two-colour liquid.
#include "common/overlay.glsl"
#include "lamp/inspect.glsl"
#include "lamp/sighting.glsl"
#include "lamp/survey.glsl"

uniform float uLightHeight;
uniform float uHeightScale;
uniform float uHeightWeight;
uniform vec2 uEdges;
uniform float uRimPower;

in vec3 vProxy;
out vec4 oColor;

float heightTerm(float y) {
  float nearness = 1.0 - saturate(abs(uLightHeight - y) * uHeightScale);
  return uHeightWeight * smoothstep(0.0, 1.0, (nearness - uEdges.x) / (uEdges.y - uEdges.x));
}

vec4 waxColor(float y, float facing) {
  float intensity = saturate(heightTerm(y) + 0.25);
  float rim = pow(max(1.0 - facing, 1e-6), uRimPower);
  vec4 wax = mix(uBase, uOuter, rim);
  return vec4(saturate(wax.rgb * intensity) * wax.a, wax.a);
}

vec4 liquidColor(vec3 p) {
  vec4 liquid = saturate(mix(uLiquidTop, uLiquidBottom, heightTerm(p.y)));
  return vec4(liquid.rgb * liquid.a, liquid.a);
}

void main() {
  Ray ray = Ray(uEyeInside ? uEye : vProxy, normalize(vProxy - uEye));
  float end = min(bottleSpan(ray, uHeights.y, 0.0).y, uMaxDistance);
  float pixel = uPixelAngle * distance(vProxy, uEye);
#ifdef FAST
  vec4 found = surveyedWax(gl_FragCoord.xy);
#else
  vec4 found = sight(ray, vec2(0.0, end), NO_GAP, pixel, 0.0).wax;
#endif
  vec4 wax = found.w > 0.0 ? waxColor(found.w, facingOf(found.xyz)) : vec4(0.0);
  oColor = overFrame((wax + (1.0 - wax.a) * liquidColor(ray.origin)) * vec4(vec3(uGlow), 1.0));
#ifdef INSPECT
  oColor = inspect(ray, end, pixel);
#endif
}
