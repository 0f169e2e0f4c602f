// The user's picture, infinitely far away: a panorama all round, or a photo on a cylinder, mirrored past its edges.
#include "common/layers.glsl"

layout(binding = 0) uniform sampler2D uPicture;
uniform mat3 uRayFromScreen;
uniform float uPixelAngle;
uniform float uAspect;
uniform bool uPanorama;
uniform float uGain;

noperspective in vec2 vUv;

void main() {
  const vec2 LEAST_SPAN = vec2(1.45, 0.85);  // radians that a photo covers
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float level = length(direction.xz) + 1e-6;
  vec2 span = uPanorama ? vec2(2.0 * PI, PI) : max(LEAST_SPAN.x / uAspect, LEAST_SPAN.y) * vec2(uAspect, 1.0);
  vec2 angle =
      vec2(atan(direction.x, 1e-9 - direction.z), uPanorama ? -atan(direction.y, level) : -direction.y / level);
  vec2 uv = 1.0 - abs(1.0 - mod(0.5 + angle / span, 2.0));
  float detail = log2(uPixelAngle / span.y * float(textureSize(uPicture, 0).y));
  writeLayers(uGain * textureLod(uPicture, uv, detail).rgb, vec3(0.0));
}
