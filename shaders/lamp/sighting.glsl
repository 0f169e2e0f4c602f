// What one ray sees of the wax, as four numbers that can be filled in between rays. Each look has its own four.
#include "lamp/glass.glsl"
#include "lamp/wax_light.glsl"

struct Sighting {
  vec4 wax;
  float distance;  // to the wax, or FAR
  vec3 course;     // for the rays round it: where they can start, and a stretch that they can skip
  vec4 brushed;    // 1 for each quarter round it where rays may meet wax that it did not
};

const vec4 NO_WAX = vec4(0.0, 0.0, 0.0, -1.0);
const vec3 WHOLE_WAY = vec3(0.0, NO_GAP);

vec3 courseOf(Hit hit) { return vec3(hit.clearTo, hit.graze.distance, hit.graze.nearness < FAR ? hit.clearPast : FAR); }

// Where a ray passes the middle of the bottle; for an eye inside it, a bottle's radius away.
float pixelWidthOn(Ray ray) {
  return pixelWidthAt(max(dot(vec3(0.0, 0.5 * (uHeights.x + uHeights.y), 0.0) - ray.origin, ray.direction), 0.04));
}

// Each defines sightThrough(fragment, course, around): `around` is how many pixels away the rays are that the sighting
// must speak for.
#ifdef PHYSICAL
#include "lamp/physical_sighting.glsl"
#else
#include "lamp/classic_sighting.glsl"
#endif
