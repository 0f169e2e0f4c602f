// The lamp as the article "Lava lamp" shades it: a fade with height, a rim term, and a two-colour liquid.
#include "lamp/inspect.glsl"
#include "lamp/palette.glsl"
#include "lamp/scout.glsl"

layout(binding = 4) uniform sampler2D uOutlineHits;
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

#ifdef FAST
// The scout and outline passes have done the marching. What is left is to look their result up, or take one last step.
Hit findWax(Ray ray, float fromEye) {
  vec4 scout = scoutAt(gl_FragCoord.xy);
  float start = scout.x + dot(scout.yz, mod(gl_FragCoord.xy, SCOUT_BLOCK) - 0.5 * SCOUT_BLOCK) - fromEye;
  if (start > uMaxDistance) return noHit(0.0);

  vec4 found;  // the normal times the steps taken, and the distance past the start
  if (scout.w > 0.0) {
    found = texelFetch(uOutlineHits, ivec2(gl_FragCoord.xy), 0);
  } else {
    vec4 field = lampField(pointAt(ray, start));
    found = vec4(normalize(field.xyz + 1e-9), field.w / max(-dot(field.xyz, ray.direction), 0.3));
  }
  float steps = length(found.xyz);
  if (steps == 0.0 || start + found.w > uMaxDistance) return noHit(0.0);
  return Hit(true, start + found.w, found.xyz / steps, int(steps + 0.5), vec2(0.0));
}
#else
Hit findWax(Ray ray, float fromEye) {
  return trace(ray, vec2(0.0, min(bottleSpan(ray, uHeights.y, 0.0).y, uMaxDistance)), uPixelAngle * fromEye);
}
#endif

void main() {
  Ray ray = Ray(uEyeInside ? uEye : vProxy, normalize(vProxy - uEye));
  Hit hit = findWax(ray, uEyeInside ? 0.0 : dot(vProxy - uEye, ray.direction));
  vec4 color = liquidColor(ray.origin);
  if (hit.found) {
    vec4 wax = waxColor(pointAt(ray, hit.distance), hit.normal, -ray.direction);
    color = wax + (1.0 - wax.a) * color;
  }
  oColor = vec4(color.rgb * uGlow, color.a);
#ifdef INSPECT
  oColor = inspect(ray, hit, bottleSpan(ray, uHeights.y, 0.0).y);
#endif
}
