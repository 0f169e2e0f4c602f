// Steam as real fog: a layer of fine beads that scatters the scene behind it and the light that falls on it.
#include "steam/amount.glsl"
#include "steam/glass.glsl"

layout(binding = 3) uniform sampler2D uFilm;  // where a finger has been, and its streaks
layout(binding = 4) uniform sampler2D uBeads;
uniform float uGrain;
uniform float uLightness;
uniform float uOldWriting;
uniform float uBeadReach;

in vec2 vUv;
in vec2 vPoint;
in vec3 vMilk;
in vec2 vLightFrom;
in float vWarmth;
out vec4 oColor;

const float BEAD_TILE = 0.27;      // metres
const float THICKEST_FOG = 0.975;  // the rest of the light passes straight through, so lights stay sharp in their halos

// Fog comes back in patches. The ends stay put: none is still none, and full is still full.
float unevenly(float amount, float patchiness) {
  return saturate(amount + 3.6 * amount * (1.0 - amount) * (patchiness - 0.5));
}

void main() {
  vec4 beads = texture(uBeads, vPoint / BEAD_TILE);
  vec2 slope = 2.0 * beads.xy - 1.0;
  vec2 film = textureLod(uFilm, vUv, 0.0).rg;
  float gradient = gradientAt(vUv);
  float mask = maskAt(vUv);

  // Fog is thinner near a lamp and on old writing. Fresh breath is thicker than any.
  float breath = breathAt(vPoint, beads.w);
  float grown = grownAt(gradient) * (1.0 - 0.75 * vWarmth);
  float amount = unevenly(min(mask, max(grown, breath)), beads.w + 0.13 * (beads.z - 0.4));
  amount *= 1.0 - 0.3 * uOldWriting * film.x;

  // A fresh track is wet: streaks of water lie along it, and a ridge of it along each edge.
  float wet = (1.0 - mask) * grownAt(gradient);
  float streaks = 0.26 * wet * smoothstep(0.4, 0.8, film.y);
  float ridge = 4.0 * film.x * (1.0 - film.x) * wet;
  float cover = THICKEST_FOG * saturate(smoothstep(0.0, 1.0, amount) + streaks + 0.6 * ridge * beads.z);

  // Each bead is a tiny lens: it shows the blur from its far side, and shines on the side towards the light.
  float beading = (1.0 + 3.0 * ridge) * (1.0 - 0.6 * breath);
  vec3 behind = blurredAt(gl_FragCoord.xy - slope * beading * uBeadReach);
  beading *= uGrain;
  float shine = 1.0 + beading * (1.6 * dot(slope, vLightFrom) + 0.9 * (beads.z - 0.4));
  float thickness =
      (0.35 + 0.65 * amount + 0.9 * breath * mask + ridge) * (1.15 - 0.5 * gradient + 0.4 * (beads.w - 0.5));
  vec3 milk = vMilk * thickness * max(shine, 0.0);
  vec3 fog = behind * (1.0 - 0.7 * uLightness - 0.9 * beading * slope.y) + milk;
  oColor = overGlass(vec4(max(fog, 0.0), 1.0) * cover);
}
