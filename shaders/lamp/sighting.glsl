// What one ray sees of the wax, as four numbers that can be filled in between rays.
#include "lamp/glass.glsl"
#include "lamp/wax_light.glsl"

struct Sighting {
  vec4 wax;
  float distance;  // to the wax, or FAR
  vec3 course;     // for the rays round it: where they can start, and a stretch that they can skip
  vec4 brushed;    // 1 for each quarter round it where rays may meet wax that it only passed
};

vec3 courseOf(Hit hit) { return vec3(hit.clearTo, hit.graze.distance, hit.graze.nearness < FAR ? hit.clearPast : FAR); }

const vec4 NO_WAX = vec4(0.0, 0.0, 0.0, -1.0);

// Where a ray passes the middle of the bottle.
float pixelWidthOn(Ray ray) {
  return pixelWidthAt(max(dot(vec3(0.0, 0.5 * (uHeights.x + uHeights.y), 0.0) - ray.origin, ray.direction), 0.02));
}

#ifdef PHYSICAL
// `wax` is its light, and then the distance to it or, for a miss, the share of the pixel that it covers less 1.
// Wax that is missed by less than a pixel covers it in part, for a smooth edge.
Sighting sight(Ray ray, vec3 course, float pixel, float margin) {
  Sighting sighting = Sighting(NO_WAX, 0.0, vec3(FAR), vec4(0.0));
  float end;
  Hit hit;
  bool mirrored;
  do {
    end = liquidAhead(ray);
    bool first = sighting.distance == 0.0;
    hit = trace(ray, vec2(max(course.x - sighting.distance, 0.0), end), first ? course.yz : NO_GAP, pixel, margin);
    if (first) sighting.course = courseOf(hit);
    sighting.course.x = min(sighting.course.x, sighting.distance + hit.clearTo - margin);
    if (hit.found ? hit.graze.nearness < margin : hit.clearTo < FAR) sighting.brushed = vec4(1.0);
    sighting.distance += hit.found ? hit.distance : end;
    mirrored = !hit.found && mirrorAtSurface(ray, end);
  } while (mirrored);

  // A ray may also come nearest to wax just as it leaves, over the pool's far rim.
  float atWall = hit.found ? FAR : lampField(pointAt(ray, end - pixel)).w;
  if (atWall < hit.graze.nearness) hit.graze = Graze(atWall, end - pixel, vec3(0.0));
  // Wax met at a slant has its outline close by, which may be too thin a gap for any corner to see.
  if (hit.found && dot(hit.normal, ray.direction) > -0.4) sighting.brushed = vec4(1.0);
  if (atWall < margin) {
    sighting.course.x = min(sighting.course.x, sighting.distance - 2.0 * margin);
    sighting.brushed = vec4(1.0);
  }

  // The wax that was hit, and then the wax that was grazed in front of it.
  float grazed = square(saturate(1.0 - hit.graze.nearness / (1.5 * pixel)));
  vec3 light = vec3(0.0);
  int layer = hit.found ? 0 : 1;
  if (hit.found || grazed > 0.0) {
    do {
      float distance = layer == 0 ? hit.distance : hit.graze.distance;
      vec3 p = pointAt(ray, distance);
      vec3 normal = layer == 0 ? hit.normal : normalize(lampField(p).xyz + 1e-6);
      vec3 wax = waxRadiance(p, normal, ray.direction, end - distance, uAmbient);
      light = mix(light, throughLiquid(wax, pointAt(ray, 0.5 * distance), 0.25 * distance), layer == 0 ? 1.0 : grazed);
    } while (++layer == 1 && grazed > 0.0);
  }
  sighting.wax = vec4(light, hit.found ? sighting.distance : grazed - 1.0);
  if (!hit.found) sighting.distance = FAR;
  return sighting;
}

// `around` is how many pixels away the rays are that the sighting must speak for.
Sighting sightThrough(vec2 fragment, vec3 course, float around) {
  Ray ray = rayThrough(fragment);
  float pixel = pixelWidthOn(ray);
  vec2 span = bottleSpan(ray, uHeights.y, 0.0);
  Crossing entry = enterBottle(pointAt(ray, span.x), ray.direction, 5);
  // Where the glass is met at a slant, neighbouring rays enter far apart.
  float margin = around * pixel / max(-dot(entry.normal, ray.direction), 0.1);
  bool wet = span.x < span.y && entry.gap < pixel && entry.point.y < uHeights.z + pixel;
  if (wet) return sight(intoLiquid(entry, ray.direction), course, pixel, margin);
  vec2 nearby = bottleSpan(ray, uHeights.z + 2.0 * around * pixel, around * pixel);
  return Sighting(NO_WAX, FAR, vec3(nearby.x < nearby.y ? 0.0 : FAR, 0.0, FAR), vec4(nearby.x < nearby.y));
}
#else
// `wax` is the part of the normal that lies across the ray, and then the height of the hit, or -1 for a miss.
Sighting sight(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = trace(ray, span, gap, pixel, margin);
  vec4 wax = vec4(hit.normal - dot(hit.normal, ray.direction) * ray.direction, pointAt(ray, hit.distance).y);

  // Grazed wax lies beyond a line on the screen. Pixels are from a third of `margin` to all of it along a diagonal.
  vec3 away = hit.graze.away - dot(hit.graze.away, ray.direction) * ray.direction;
  vec2 toWax = -normalize(away * mat2x3(uRayFromPixel) + 1e-12) * sqrt(0.5) * margin;
  vec4 sides = max(vec4(toWax, -toWax), vec4(toWax, -toWax) / 3.0);
  vec4 brushed = step(hit.graze.nearness, sides.xzxz + sides.yyww);
  return Sighting(hit.found ? wax : NO_WAX, hit.found ? hit.distance : FAR, courseOf(hit), brushed);
}

// `around` is how many pixels away the rays are that the sighting must speak for.
Sighting sightThrough(vec2 fragment, vec3 course, float around) {
  Ray ray = rayThrough(fragment);
  float pixel = pixelWidthOn(ray);
  float margin = around * pixel;
  vec2 span = bottleSpan(ray, uHeights.y, margin);
  span.x = max(span.x, 0.0);
  return sight(ray, vec2(max(span.x, course.x), min(span.y, span.x + uMaxDistance)), course.yz, pixel, margin);
}
#endif
