// What several patterns are made with.
#include "common/math.glsl"
#include "common/noise.glsl"

// Rows of blocks, each row shifted from the last.
struct Block {
  vec2 inside;    // from its middle, in tile widths
  float toJoint;  // likewise
  vec4 luck;      // four numbers of its own, from 0 to 1
};

Block blockAt(vec2 uv, ivec2 count, float shift) {
  vec2 place = uv * vec2(count);
  place.x += shift * floor(place.y);
  vec2 inside = (fract(place) - 0.5) / vec2(count);
  vec2 toJoint = 0.5 / vec2(count) - abs(inside);
  return Block(inside, min(toJoint.x, toJoint.y), random4(ivec2(floor(place)) % count, 7u));
}

// 1 below `inner`, and 0 above `outer`.
float within(float inner, float outer, float x) { return 1.0 - smoothstep(inner, outer, x); }

float toSegment(vec2 point, vec2 from, vec2 to) {
  vec2 along = to - from;
  return distance(point, from + along * saturate(dot(point - from, along) / (dot(along, along) + 1e-12)));
}

// Round spots, at most one in each cell. `share` of the cells have one, up to `radius` cells wide.
float spots(vec2 uv, int cells, float share, float radius, uint seed) {
  vec2 place = fract(uv) * float(cells);
  vec4 luck = random4(ivec2(place), seed);
  float size = radius * (0.35 + 0.65 * square(luck.z));
  return step(luck.w, share) *
         within(0.4 * size, size, distance(fract(place), mix(vec2(size), vec2(1.0 - size), luck.xy)));
}

// Hairlines, one in each cell, which fade towards their ends. `width` is in tile widths.
float scratches(vec2 uv, int cells, float width, uint seed) {
  vec2 place = fract(uv) * float(cells);
  vec4 ends = random4(ivec2(place), seed);
  float fade =
      saturate(1.0 - 2.0 * distance(fract(place), 0.5 * (ends.xy + ends.zw)) / (distance(ends.xy, ends.zw) + 0.01));
  return fade * within(0.0, width * float(cells), toSegment(fract(place), ends.xy, ends.zw));
}
