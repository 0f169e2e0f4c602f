// A drop is a lens: a small, sharp, upside-down picture of the scene, with a dark rim and a glint.
#include "common/math.glsl"
#include "steam/scene.glsl"

layout(binding = 5) uniform sampler2D uSharp;  // the scene beyond the pane, weighted by alpha
uniform vec2 uSharpPerPixel;
uniform mat4 uClipFromPane;
uniform vec2 uFrameSize;
uniform vec2 uPaneSize;
uniform vec3 uEye;
uniform vec3 uAmbient;

in vec2 vPlace;
in vec2 vPoint;
flat in vec3 vForm;
flat in vec3 vLight;
flat in vec2 vLightFrom;
out vec4 oColor;

// Bends the drop's outline into the unit circle. It is fat below, drawn out above as it runs, and never quite round.
vec2 onUnitDisc(vec2 place, float tail, float seed) {
  float above = smoothstep(-0.3, 1.0, place.y);
  place.y /= 1.0 + above * (0.2 * seed + 1.3 * tail);
  place.x *= 1.0 + (0.1 + 0.5 * tail) * smoothstep(-0.5, 1.0, place.y);
  return place + 0.07 * (1.0 - tail) * sin(2.3 * place.yx + 40.0 * seed * vec2(1.0, 1.7));
}

vec3 throughLens(vec2 disc) {
  const float BEND = 0.3;  // radians, at the rim
  vec2 target = vPoint - disc * (0.7 + 0.3 * dot(disc, disc)) * BEND * abs(uEye.z);
  vec4 clip = uClipFromPane * vec4(clamp(target, -0.48 * uPaneSize, 0.48 * uPaneSize), 0.0, 1.0);
  vec2 pixel = saturate(clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5) * uFrameSize;
  vec4 seen = textureLod(uSharp, pixel * uSharpPerPixel, 0.0);
  return seen.rgb + (1.0 - seen.a) * blurredAt(gl_FragCoord.xy);
}

// A spot of light that keeps its energy when it is smaller than a pixel.
float spot(vec2 offset, float size, float pixel) {
  float spread = size * size + 0.3 * pixel * pixel;
  return exp(-dot(offset, offset) / spread) * size * size / spread;
}

void main() {
  vec2 disc = onUnitDisc(vPlace, vForm.x, vForm.y);
  float radius = length(disc);
  float pixel = vForm.z;
  float cover = saturate((1.0 - radius) / pixel + 0.5) * min(1.0 / pixel, 1.0);
  if (any(greaterThan(abs(vPoint), 0.5 * uPaneSize))) cover = 0.0;

  // Near the rim, light from behind is reflected totally and never gets out. The upper rim is the darker.
  float rim = smoothstep(0.68 - 0.3 * pixel, 1.05, radius + 0.12 * disc.y);
  vec3 color = (1.7 * throughLens(disc) + 0.5 * uAmbient) * (1.0 - 0.85 * rim);

  // The light glints on the near side, and gathers in a crescent on the far one.
  vec2 from = vLightFrom + vec2(0.0, 0.35);
  color += (9.0 * vLight + 14.0 * uAmbient) * spot(disc - 0.5 * from, 0.15, pixel);
  color += 0.5 * vLight * spot(disc + 0.55 * from, 0.4, pixel) * (1.0 - rim);
  oColor = overFrame(vec4(color, 1.0) * cover);
}
