// The classic look's four numbers: the part of the normal that lies across the ray, and the height of the hit.

// Wax that was grazed lies beyond a line on the screen. This finds the quarters that have a pixel past that line.
vec4 quartersBrushed(Ray ray, Graze graze, float margin) {
  vec3 away = acrossRay(ray, graze.away);
  vec2 toWax = -normalize(away * mat2x3(uRayFromPixel) + 1e-12) * sqrt(0.5) * margin;
  vec4 sides = max(vec4(toWax, -toWax), vec4(toWax, -toWax) / 3.0);  // the far pixel of two, or the near one
  return step(graze.nearness, sides.xzxz + sides.yyww);
}

Sighting sight(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = trace(ray, span, gap, pixel, margin);
  vec4 wax = vec4(acrossRay(ray, hit.normal), pointAt(ray, hit.distance).y);
  vec4 brushed = quartersBrushed(ray, hit.graze, margin);
  return Sighting(hit.found ? wax : NO_WAX, hit.found ? hit.distance : FAR, courseOf(hit), brushed);
}

Sighting sightThrough(vec2 fragment, vec3 course, float around) {
  Ray ray = rayThrough(fragment);
  float pixel = pixelWidthOn(ray);
  float margin = around * pixel;
  vec2 span = bottleSpan(ray, uHeights.y, margin);
  span.x = max(span.x, 0.0);
  return sight(ray, vec2(max(span.x, course.x), min(span.y, span.x + uMaxDistance)), course.yz, pixel, margin);
}
