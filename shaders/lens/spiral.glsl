// Taps on a sunflower's spiral. A larger blur only takes more of the same taps, so no seam shows where its size
// changes.
#include "common/math.glsl"

struct Tap {
  float index;
  vec2 direction;
  float radius;  // in texels
  float area;    // that it stands for
};

const Tap CENTRE_TAP = Tap(0.0, vec2(1.0, 0.0), 0.0, 1.5);

Tap nextTap(Tap tap) {
  const mat2 GOLDEN_TURN = mat2(-0.7373689, 0.6754903, -0.6754903, -0.7373689);
  const float FIRST_RADIUS = 0.9;
  const float GROWTH = 0.57;  // 0.5 would cover the disc evenly; more thins the taps out, which wide blurs can bear
  float index = tap.index + 1.0;
  float radius = FIRST_RADIUS * pow(index, GROWTH);
  return Tap(index, GOLDEN_TURN * tap.direction, radius, 2.0 * PI * GROWTH * radius * radius / index);
}

// How far a blur of that many texels replaces the sharp picture. A reduced one is about a texel soft by itself.
float blurredShare(float radius) { return smoothstep(0.5, 1.1, radius); }

// How much of a tap lies inside a disc round the centre.
float insideDisc(Tap tap, float radius) { return saturate(radius - tap.radius + 0.5); }
