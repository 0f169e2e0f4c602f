// The lamp as the article "Lava lamp" shades it: a fade with height, a rim term, and a two-colour liquid.
#include "lamp/inspect.glsl"
#include "lamp/palette.glsl"
#include "lamp/scout.glsl"

layout(binding = 3) uniform sampler2D uClearDistances;
uniform bool uEyeInside;
uniform float uLightHeight;
uniform float uHeightScale;
uniform float uHeightWeight;
uniform vec2 uEdges;
uniform float uRimPower;

in vec3 vProxy;
out vec4 oColor;  // premultiplied by alpha

float heightTerm(float y) {
  float nearness = 1.0 - saturate(abs(uLightHeight - y) * uHeightScale);
  return uHeightWeight * smoothstep(0.0, 1.0, (nearness - uEdges.x) / (uEdges.y - uEdges.x));
}

vec4 waxColor(vec3 p, vec3 normal, vec3 toEye) {
  float intensity = saturate(heightTerm(p.y) + 0.25);
  float rim = pow(max(1.0 - saturate(dot(normal, toEye)), 1e-6), uRimPower);
  vec4 wax = mix(uBase, uOuter, rim);
  return vec4(saturate(wax.rgb * intensity) * wax.a, wax.a);
}

vec4 liquidColor(vec3 p) {
  vec4 liquid = saturate(mix(uLiquidTop, uLiquidBottom, heightTerm(p.y)));
  return vec4(liquid.rgb * liquid.a, liquid.a);
}

void main() {
  Ray ray = Ray(uEyeInside ? uEye : vProxy, normalize(vProxy - uEye));
  float fromEye = uEyeInside ? 0.0 : dot(vProxy - uEye, ray.direction);
  float start = 0.0;
#ifdef FAST
  start = max(texelFetch(uClearDistances, ivec2(gl_FragCoord.xy) / SCOUT_BLOCK, 0).r - fromEye, 0.0);
#endif

  vec4 color = liquidColor(ray.origin);
  Hit hit = noHit(0.0);
  float end = 0.0;
  if (start < uMaxDistance) {
    end = min(bottleSpan(ray, uHeights.y, 0.0).y, uMaxDistance);
    hit = trace(ray, vec2(start, end), uPixelAngle * (fromEye + start));
  }
  if (hit.found) {
    vec4 wax = waxColor(pointAt(ray, hit.distance), hit.normal, -ray.direction);
    color = wax + (1.0 - wax.a) * color;
  }
  oColor = vec4(color.rgb * uGlow, color.a);
#ifdef INSPECT
  oColor = inspect(ray, hit, end);
#endif
}
