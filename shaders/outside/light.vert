// A point of light in the city: a street light, a car, a beacon or a snowflake.
#include "outside/air.glsl"

layout(location = 0) in vec4 aPlace;   // position, kind
layout(location = 1) in vec4 aMotion;  // velocity, a random number
layout(location = 2) in vec3 aColor;

flat out vec3 vColor;
flat out vec3 vSpot;  // centre in pixels, and 1 / radius

const float STEADY = 0.0, CAR = 1.0, BEACON = 2.0;

// Progress through a cycle of about `seconds`, and its true length: it fits the period a whole number of times.
vec2 cycle(float seconds) {
  float count = max(round(uCity.period / seconds), 1.0);
  return vec2(fract(count * uCity.phase + 97.0 * aMotion.w), uCity.period / count);
}

void main() {
  float kind = aPlace.w;
  vec2 life = cycle(kind == BEACON ? 2.2 + aMotion.w : 9.0 + 5.0 * aMotion.w);
  vec3 point = aPlace.xyz + aMotion.xyz * (life.x - 0.5) * life.y;
  float present = smoothstep(0.0, 0.15, min(life.x, 1.0 - life.x));
  vec3 color = aColor * (0.1 + 0.9 * uCity.night);
  float radiusAngle = 0.00045 + 0.00004 * sqrt(largest(aColor));
  if (kind == CAR) {
    color *= present * step(aMotion.w, uCity.traffic - 1e-6);
  } else if (kind == BEACON) {
    color *= smoothstep(0.25, 0.4, min(life.x, 1.0 - life.x));
  } else if (kind != STEADY) {
    point.x += 0.4 * sin(2.0 * PI * (2.0 * life.x + 31.0 * aMotion.w));
    color = aColor * (3.0 * uCity.horizon + 0.3) * present * step(aMotion.w, uCity.snow - 1e-6);
    radiusAngle = 0.04 / distance(point, uCity.eye);
  }

  // Never smaller than a pixel, and dimmer for being larger, so that it keeps its light as it moves between pixels.
  float radius = clamp(radiusAngle / uCity.pixelAngle, 0.75, 12.0);
  vColor = uCity.gain * color * sqrt(hazeTo(point).a) * square(0.0005 / (radius * uCity.pixelAngle));
  gl_Position = largest(color) > 0.0 ? clipPosition(point) : vec4(2.0, 2.0, 2.0, 1.0);
  gl_PointSize = 4.0 * radius;
  vSpot = vec3((0.5 * gl_Position.xy / gl_Position.w + 0.5) * uCity.frameSize, 1.0 / radius);
}
