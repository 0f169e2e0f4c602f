// The three faces of a building that can be seen from the room.
#include "outside/air.glsl"

layout(location = 0) in vec3 aMin;
layout(location = 1) in vec3 aMax;
layout(location = 2) in vec3 aKind;  // a random number; 1 for offices, 0 for homes, -1 for no windows; its turn

centroid out vec3 vPlace;  // in windows across and floors up, and in metres above the street
centroid out vec4 vHaze;
flat out vec4 vWall;  // its colour, and a number for this face
flat out vec2 vKind;

const vec2 CORNERS[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

vec3 wallColor(vec3 normal, float seed) {
  vec3 paint =
      mix(vec3(0.34, 0.25, 0.2), vec3(0.25, 0.28, 0.33), fract(17.0 * seed)) * (0.35 + 0.8 * fract(71.0 * seed));
  if (normal.y > 0.0)
    return (0.3 + 0.5 * fract(29.0 * seed)) *
           (0.3 * uCity.zenith + 0.2 * uCity.horizon + 0.2 * uCity.sunlight + 0.008);  // snow
  float sunward = dot(normal.xz, uCity.toSun);
  return paint * (0.4 * uCity.zenith + (0.4 + 0.2 * sunward) * uCity.horizon +
                  max(sunward + 0.25, 0.0) * (uCity.sunlight + 0.12 * uCity.sunset));
}

void main() {
  int face = gl_VertexID / 6;
  vec2 corner = CORNERS[gl_VertexID % 6];
  vec3 middle = 0.5 * (aMin + aMax);
  mat3 turn = mat3(cos(aKind.z), 0.0, -sin(aKind.z), 0.0, 1.0, 0.0, sin(aKind.z), 0.0, cos(aKind.z));
  vec3 nearSide = step(middle * turn, vec3(0.0));  // 1 where the high side faces the room
  vec3 weight = face == 0   ? vec3(nearSide.x, corner.y, corner.x)
                : face == 1 ? vec3(corner, nearSide.z)
                            : vec3(corner.x, 1.0, corner.y);
  vec3 normal = face == 2 ? vec3(0.0, 1.0, 0.0) : (2.0 * nearSide - 1.0) * vec3(face == 0, 0.0, face == 1);
  vec3 point = middle + turn * (mix(aMin, aMax, weight) - middle);

  vec3 size = aMax - aMin;
  vec2 window = vec2(mix(2.6, 4.6, fract(13.0 * aKind.x)), aKind.y > 0.0 ? 4.0 : 3.3);
  vPlace = vec3(corner * max(round(vec2(face == 0 ? size.z : size.x, size.y) / window), 1.0), point.y - uCity.ground);
  vHaze = hazeTo(point);
  vWall = vec4(wallColor(turn * normal, aKind.x), face + 3.0 * floor(aMin.y - uCity.ground));
  vKind = vec2(aKind.x, face == 2 ? -1.0 : aKind.y);
  gl_Position = clipPosition(point);
}
