// The colour of the emitters' light at a point of the room, in this frame.
#pragma variant EMITTERS 0..16  // their number, so that loops over them unroll
#include "room/emitter_map.h"

// Projects a direction onto an octahedron, and unfolds that into a square: see Cigolle and others, "A Survey of
// Efficient Representations for Independent Unit Vectors" (2014). Its edges land on the centres of the outer texels.
vec2 octahedralEncode(vec3 direction) {
  vec2 place = direction.xz * (1.0 / (dot(abs(direction), vec3(1.0)) + 1e-9));
  if (direction.y < 0.0)
    place += mix(vec2(1.0), vec2(-1.0), lessThan(place, vec2(0.0))) * (1.0 - abs(place.x) - abs(place.y));
  return 0.5 + place * (0.5 - 0.5 / float(EMITTER_MAP_TEXELS));
}

// Several emitters are weighted by how brightly each would shine here.
vec3 emitterColorAt(vec3 position) {
  if (EMITTERS == 1)
    return textureLod(uEmitterMap, octahedralEncode(position - uEmitterCentres.centres[0].xyz), 0.0).rgb;
  vec4 sum = vec4(0.0, 0.0, 0.0, 1e-12);
  for (int i = 0; i < EMITTERS; ++i) {
    vec3 offset = position - uEmitterCentres.centres[i].xyz;
    vec2 uv = (octahedralEncode(offset) + vec2(0.0, i)) / vec2(1.0, max(EMITTERS, 1));
    sum +=
        uEmitterCentres.centres[i].w / (dot(offset, offset) + 1e-4) * vec4(textureLod(uEmitterMap, uv, 0.0).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}
