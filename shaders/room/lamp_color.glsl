// The colour of the lamps' light at a point of the room, as the wax stands now.

layout(binding = 7) uniform sampler2D uLampLight;  // see LampLight
uniform vec4 uLampCentres[LAMPS + 1];              // w is the strength; an array cannot be empty

// Projects a direction onto an octahedron, and unfolds that into a square.
vec2 fold(vec3 direction) {
  const float TEXELS = 16.0;
  vec2 place = direction.xz * (1.0 / (dot(abs(direction), vec3(1.0)) + 1e-9));
  if (direction.y < 0.0)
    place += mix(vec2(1.0), vec2(-1.0), lessThan(place, vec2(0.0))) * (1.0 - abs(place.x) - abs(place.y));
  return 0.5 + place * (0.5 - 0.5 / TEXELS);
}

// With several lamps, each has a say by how brightly it would shine here.
vec3 lampColorAt(vec3 position) {
  if (LAMPS == 1) return textureLod(uLampLight, fold(position - uLampCentres[0].xyz), 0.0).rgb;
  vec4 sum = vec4(0.0, 0.0, 0.0, 1e-12);
  for (int i = 0; i < LAMPS; ++i) {
    vec3 offset = position - uLampCentres[i].xyz;
    vec2 uv = (fold(offset) + vec2(0.0, i)) / vec2(1.0, max(LAMPS, 1));
    sum += uLampCentres[i].w / (dot(offset, offset) + 1e-4) * vec4(textureLod(uLampLight, uv, 0.0).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}
