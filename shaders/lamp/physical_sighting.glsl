// The physical look's four numbers: the wax's light, and then the distance to it or, for a miss, the share of the pixel
// that it covers less 1. Wax that is missed by less than a pixel covers it in part, for a smooth edge.

// The wax that was hit, and then the wax that was grazed in front of it. One loop serves both, so that a GPU shades
// hits and grazes together.
vec3 waxLight(Ray ray, Hit hit, float end, float grazed) {
  vec3 light = vec3(0.0);
  if (!hit.found && grazed == 0.0) return light;
  int layer = hit.found ? 0 : 1;
  do {
    float distance = layer == 0 ? hit.distance : hit.graze.distance;
    vec3 p = pointAt(ray, distance);
    vec3 normal = layer == 0 ? hit.normal : normalize(lampField(p).xyz + 1e-6);
    vec3 wax = waxRadiance(p, normal, ray.direction, end - distance, uAmbient);
    light = mix(light, throughLiquid(wax, pointAt(ray, 0.5 * distance), 0.25 * distance), layer == 0 ? 1.0 : grazed);
  } while (++layer == 1 && grazed > 0.0);
  return light;
}

// Follows a ray through the liquid, and down again if the surface mirrors it.
Sighting sight(Ray ray, vec3 course, float pixel, float margin) {
  float travelled = 0.0;
  float end;
  Hit hit;
  vec3 ahead;  // the course for the rays round it
  bool brushed = false;
  bool mirrored = false;
  do {
    end = liquidAhead(ray);
    hit = trace(ray, vec2(max(course.x - travelled, 0.0), end), mirrored ? NO_GAP : course.yz, pixel, margin);
    if (!mirrored) ahead = courseOf(hit);
    ahead.x = min(ahead.x, travelled + hit.clearTo - margin);
    brushed = brushed || (hit.found ? hit.graze.nearness < margin : hit.clearTo < FAR);
    travelled += hit.found ? hit.distance : end;
    mirrored = !hit.found && mirrorAtSurface(ray, end);
  } while (mirrored);

  // A ray may also come nearest to wax just as it leaves, over the pool's far rim.
  float atWall = hit.found ? FAR : lampField(pointAt(ray, end - pixel)).w;
  if (atWall < hit.graze.nearness) hit.graze = Graze(atWall, end - pixel, vec3(0.0));
  if (atWall < margin) ahead.x = min(ahead.x, travelled - 2.0 * margin);
  // Wax met at a slant has its outline close by, which may be too thin a gap for any corner to see.
  bool slanted = hit.found && dot(hit.normal, ray.direction) > -0.4;

  float grazed = square(saturate(1.0 - hit.graze.nearness / (1.5 * pixel)));
  return Sighting(vec4(waxLight(ray, hit, end, grazed), hit.found ? travelled : grazed - 1.0),
                  hit.found ? travelled : FAR, ahead, vec4(brushed || slanted || atWall < margin));
}

Sighting sightThrough(vec2 fragment, vec3 course, float around) {
  Ray ray = rayThrough(fragment);
  float pixel = pixelWidthOn(ray);
  vec2 span = bottleSpan(ray, uHeights.y, 0.0);
  Crossing entry = enterBottle(pointAt(ray, span.x), ray.direction, 5);
  // Where the glass is met at a slant, neighbouring rays enter far apart.
  float margin = around * pixel / max(-dot(entry.normal, ray.direction), 0.1);
  bool wet = span.x < span.y && entry.gap < pixel && entry.point.y < uHeights.z + pixel;
  if (wet) return sight(intoLiquid(entry, ray.direction), course, pixel, margin);

  // It knows nothing of the rays round it that do enter the liquid.
  vec2 nearby = bottleSpan(ray, uHeights.z + 2.0 * around * pixel, around * pixel);
  return Sighting(NO_WAX, FAR, vec3(nearby.x < nearby.y ? 0.0 : FAR, 0.0, FAR), vec4(nearby.x < nearby.y));
}
