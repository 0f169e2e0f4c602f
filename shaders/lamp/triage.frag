// Decides whether a block can be filled in from its corners.
#include "lamp/survey.glsl"
#include "lamp/trace.glsl"

layout(binding = 4) uniform sampler2D uCornerCourses;
layout(binding = 5) uniform sampler2D uCornersBrushed;

out vec3 oCourse;

struct Corner {
  vec2 pixel;
  vec4 wax;
  vec3 course;
  float distance;
  bool brushed;
};

Corner cornerAt(int index) {
  ivec2 corner = ivec2(gl_FragCoord.xy) + ivec2(index & 1, index >> 1);
  vec4 course = texelFetch(uCornerCourses, corner, 0);
  return Corner(uFirstPixel + BLOCK * vec2(corner), texelFetch(uCornerWax, corner, 0), course.xyz, course.w,
                texelFetch(uCornersBrushed, corner, 0)[index] > 0.0);
}

#ifdef PHYSICAL
// The light is filled in, so it must change little, and the two hits must lie on one piece of wax.
bool agree(Corner a, Corner b) {
  const float MOST_CHANGE = 0.18, STEEPEST = 2.5;
  vec3 change = abs(a.wax.rgb - b.wax.rgb) / (a.wax.rgb + b.wax.rgb + 0.1 * largest(a.wax.rgb) + 1e-4);
  return 2.0 * largest(change) < MOST_CHANGE &&
         abs(a.distance - b.distance) < STEEPEST * BLOCK * pixelWidthAt(a.distance);
}
#else
// The normal's part across the ray is filled in, which is exact on a sphere. There, the line between two points is at
// right angles to the sum of their normals; anything else, a step or a crease, shows as a miss of that.
bool agree(Corner a, Corner b) {
  const float MOST_MISS = 0.2;  // pixels
  float pixel = pixelWidthAt(a.distance);
  // A sharp crease half way between two corners would pass that test, so with narrow blends the normal may turn less.
  float mostTurn = clamp(min(uWaxBlend.x, uVesselBlend.x) / (20.0 * pixel), 0.08, 0.4);
  Ray rayA = rayThrough(a.pixel), rayB = rayThrough(b.pixel);
  vec3 normals = a.wax.xyz - facingOf(a.wax.xyz) * rayA.direction + b.wax.xyz - facingOf(b.wax.xyz) * rayB.direction;
  float miss = dot(normals, pointAt(rayA, a.distance) - pointAt(rayB, b.distance));
  return distance(a.wax.xyz, b.wax.xyz) < mostTurn && abs(miss) < MOST_MISS * pixel;
}
#endif

void main() {
  Corner a = cornerAt(0), b = cornerAt(1), c = cornerAt(2), d = cornerAt(3);
  vec4 distances = vec4(a.distance, b.distance, c.distance, d.distance);
  bool empty = distances == vec4(FAR);
  bool solid = all(lessThan(distances, vec4(FAR))) && agree(a, b) && agree(a, c) && agree(d, b) && agree(d, c);
  bool brushed = a.brushed || b.brushed || c.brushed || d.brushed;

  vec3 least = min(min(a.course, b.course), min(c.course, d.course));
  float lastGraze = max(max(a.course.y, b.course.y), max(c.course.y, d.course.y));
  oCourse = vec3(max(least.x, 0.0), lastGraze > 0.0 ? vec2(lastGraze, least.z) : NO_GAP);
  if ((empty || solid) && !brushed) oCourse.x = FILL_IN;
}
