// A point of light in the city: a street light, a car, a beacon or a snowflake.
#include "outside/air.glsl"

layout(location = 0) in vec4 aPlace;   // position, kind
layout(location = 1) in vec4 aMotion;  // velocity, a random number
layout(location = 2) in vec3 aColor;

flat out vec3 vColor;
flat out vec4 vDisc;    // in pixels: centre, radius and the softness of its edge
flat out vec2 vBarrel;  // from the aperture's centre to the barrel's, as they are seen from this light

const float TWINKLING = 1.0, CAR = 2.0, BEACON = 3.0, SNOW = 4.0;  // of CityLight::Kind

// Progress through a cycle of about `seconds`, and its true length: it fits the period a whole number of times.
vec2 cycle(float seconds) {
  float count = max(round(uCity.period / seconds), 1.0);
  return vec2(fract(count * uCity.phase + 97.0 * aMotion.w), uCity.period / count);
}

// Whether the buildings leave a light in view. A disc is hidden whole, or not at all, as in a camera: see Skyline.
float clearOfSkyline(vec3 point) {
  vec2 size = vec2(textureSize(uSkyline, 0));
  float distance = length(point.xz);
  vec2 texel =
      vec2(fract(atan(point.x, point.z) / (2.0 * PI)), log2(distance / uCity.skylineNearest) / uCity.skylineOctaves) *
          size -
      0.5;
  vec4 clear = step(textureGather(uSkyline, (floor(texel) + 1.0) / size), vec4(point.y / distance));
  vec2 rows = mix(clear.wx, clear.zy, fract(texel.x));
  return mix(rows.x, rows.y, fract(texel.y));
}

// Most of the city lies behind walls, and is cheaper to drop here than pixel by pixel.
bool behindRoom(vec2 centre, float reach) {
  for (int i = 0; i < 9; ++i) {
    vec2 uv = (centre + reach * vec2(i % 3 - 1, i / 3 - 1)) / uCity.frameSize;
    if (textureLod(uFrameDepth, uv, 0.0).r > uCity.roomDepthRange) return false;
  }
  return true;
}

void main() {
  float kind = aPlace.w;
  vec2 life = cycle(kind == BEACON ? 2.2 + aMotion.w : 9.0 + 5.0 * aMotion.w);
  vec3 point = aPlace.xyz + aMotion.xyz * (life.x - 0.5) * life.y;
  if (kind == SNOW) point.x += 0.4 * sin(2.0 * PI * (2.0 * life.x + 31.0 * aMotion.w));
  vec4 clip = clipPosition(point);
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (any(greaterThan(abs(clip.xy), vec2(1.2 * clip.w)))) return;  // most are well out of view

  float present = smoothstep(0.0, 0.15, min(life.x, 1.0 - life.x));
  vec3 color = aColor * (0.03 + 0.97 * uCity.night);
  float radiusAngle = 0.0005 + 0.00004 * sqrt(largest(aColor));
  if (kind == TWINKLING) {
    // Warm air rising off the city makes a far light waver, in two rhythms.
    color *= 1.0 + 0.3 * sin(2.0 * PI * cycle(2.3 + 3.0 * aMotion.w).x) * sin(2.0 * PI * life.x);
  } else if (kind == CAR) {
    color *= present * step(aMotion.w, uCity.traffic - 1e-6);
  } else if (kind == BEACON) {
    color *= smoothstep(0.25, 0.4, min(life.x, 1.0 - life.x));
  } else if (kind == SNOW) {
    const float FLAKE_RADIUS = 0.025;  // metres, and so a small flurry
    radiusAngle = FLAKE_RADIUS / distance(point, uCity.eye);
    color = aColor * (4.0 * uCity.horizon + 0.6) * (0.3 + uCity.snow) * square(radiusAngle / 0.0005) * present;
  }

  if (kind != SNOW) color *= clearOfSkyline(point);

  // Never smaller than a pixel, and dimmer for being larger, so that it keeps its light as it moves between pixels.
  float softness = clamp(radiusAngle / uCity.pixelAngle, 0.9, 12.0);
  float radius = max(blurRadius(uCity.focus, 1.0 / distance(point, uCity.eye)), softness);
  vColor = uCity.gain * color * sqrt(hazeTo(point).a) * square(0.0005 / uCity.pixelAngle) /
           (square(radius) + 0.2 * square(softness));

  vec2 centre = (0.5 * clip.xy / clip.w + 0.5) * uCity.frameSize;
  const float CATS_EYE = 0.9;  // radii, in the picture's corners
  vBarrel = CATS_EYE * (radius - softness) * (centre - 0.5 * uCity.frameSize) / length(uCity.frameSize);
  vDisc = vec4(centre, radius, softness);

  // A point is dropped whole when its centre leaves the picture, so it waits at the edge until its disc has gone.
  const float TOO_FAINT = 0.004;
  vColor *= smoothstep(TOO_FAINT, 2.0 * TOO_FAINT, largest(vColor));
  vec2 held = clamp(centre, vec2(0.5), uCity.frameSize - 0.5);
  bool seen =
      largest(vColor) > 0.0 && distance(held, centre) < radius + softness && !behindRoom(held, radius + softness);
  if (seen) gl_Position = vec4(2.0 * held / uCity.frameSize - 1.0, clip.z / clip.w, 1.0);
  gl_PointSize = 2.0 * (radius + softness);
}
