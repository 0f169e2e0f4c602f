// Traces one ray, as the plain path's first steps do, and notes what it tells of the rays round it. FastHit, in
// fast_trace.glsl, has a diagram, and says what a margin is.
#pragma variant PHYSICAL  // the look
#include "lamp/accelerated/fast_trace.glsl"
#include "lamp/accelerated/tiles.glsl"

struct RaySample {
  vec4 wax;           // packed: see tiles.glsl
  float distance;     // to the wax, or FAR
  SkipInterval skip;  // for the rays round it
  vec4 nearEdge;      // 1 for each quarter round it where rays may meet wax that it did not
};

const SkipInterval NO_SKIP = SkipInterval(0.0, NO_SPAN);

SkipInterval skipAfter(FastHit traced) {
  return SkipInterval(traced.clearTo,
                      Span(traced.hit.closest.distance, traced.hit.closest.gap < FAR ? traced.clearPast : FAR));
}

// Wax that was passed lies beyond a line on the screen. This finds the quarters that have a pixel past that line.
vec4 quartersPastEdge(Ray ray, FastHit traced, float margin) {
  vec2 away = acrossRay(ray, traced.closestGradient) * mat2x3(uGrid.rayFromPixel);
  vec2 toWax = -normalize(away + 1e-12) * sqrt(0.5) * margin;
  // A quarter is two pixels wide. Their centres lie 3 / 2 and 1 / 2 from the corner.
  vec4 sides = max(vec4(toWax, -toWax), vec4(toWax, -toWax) / 3.0);
  return step(traced.hit.closest.gap, sides.xzxz + sides.yyww);
}

RaySample sampleClassic(Ray ray, SkipInterval skip, float pixelWidth, float radius) {
  float margin = radius * pixelWidth;
  Span span = bottleSpan(uLamp.bottle, ray, uLamp.bottle.top, margin);
  float entry = max(span.start, 0.0);
  span = Span(max(entry, skip.start), min(span.end, entry + uLamp.bottle.maxDistance));
  FastHit traced = fastTrace(ray, span, skip.empty, pixelWidth, margin);
  return RaySample(packClassicWax(ray, traced.hit), traced.hit.found ? traced.hit.distance : FAR, skipAfter(traced),
                   quartersPastEdge(ray, traced, margin));
}

// Follows a ray through the liquid, and down again if the surface mirrors it.
RaySample sampleLiquid(Ray ray, SkipInterval skip, float pixelWidth, float margin) {
  Bottle bottle = uLamp.bottle;
  Hit hit;
  SkipInterval forNeighbours;  // in distances from the glass, so the empty stretch is that of the first leg
  float end;
  float travelled = 0.0;  // before this leg
  bool nearEdge = false;
  bool firstLeg = true;
  bool anotherLeg;
  do {
    end = liquidAhead(bottle, ray);
    FastHit traced = fastTrace(ray, Span(max(skip.start - travelled, 0.0), end), skip.empty, pixelWidth, margin);
    hit = traced.hit;
    if (firstLeg) forNeighbours = skipAfter(traced);
    forNeighbours.start = min(forNeighbours.start, travelled + traced.clearTo - margin);
    nearEdge = nearEdge || (hit.found ? hit.closest.gap < margin : traced.clearTo < FAR);
    anotherLeg = !hit.found && endsAtSurface(bottle, ray);
    if (anotherLeg) {
      firstLeg = false;
      ray = reflectAtSurface(bottle, ray);
      travelled += end;
      skip.empty = NO_SPAN;
    }
  } while (anotherLeg);

  ClosestApproach atWall = approachAtWall(bottle, ray, hit, pixelWidth);
  hit.closest = nearer(hit.closest, atWall);
  if (atWall.gap < margin) forNeighbours.start = min(forNeighbours.start, travelled + end - 2.0 * margin);

  // Wax met at a slant has its silhouette close by, which may be too thin a gap for any corner to see.
  const float MIN_N_DOT_V = 0.4;
  bool slanted = hit.found && -dot(hit.normal, ray.direction) < MIN_N_DOT_V;

  WaxLayer wax = shadeWax(bottle, uLamp.material, ray, hit, travelled, pixelWidth);
  return RaySample(packWaxLayer(wax), wax.distance, forNeighbours, vec4(nearEdge || slanted || atWall.gap < margin));
}

RaySample samplePhysical(Ray ray, SkipInterval skip, float pixelWidth, float radius) {
  const float MIN_N_DOT_V = 0.1;
  Bottle bottle = uLamp.bottle;
  Span span = bottleSpan(bottle, ray, bottle.top, 0.0);
  Crossing entry =
      enterBottle(bottle, uLamp.camera, pointAt(ray, span.start), ray.direction, CROSSING_STEPS_FROM_CONES);
  // Where the glass is met at a slant, neighbouring rays enter far apart.
  float margin = radius * pixelWidth / max(-dot(entry.normal, ray.direction), MIN_N_DOT_V);
  bool entersLiquid = span.start < span.end && entry.gap < pixelWidth && entry.point.y < bottle.liquidTop + pixelWidth;
  if (entersLiquid) return sampleLiquid(refractIntoLiquid(entry, ray.direction), skip, pixelWidth, margin);

  // It knows nothing of the rays round it that do enter the liquid, so it leaves the empty stretch to the other
  // corners.
  Span nearby = bottleSpan(bottle, ray, bottle.liquidTop + 2.0 * radius * pixelWidth, radius * pixelWidth);
  bool othersEnter = nearby.start < nearby.end;
  return RaySample(PACKED_NO_WAX, FAR, SkipInterval(othersEnter ? 0.0 : FAR, WHOLE_RAY), vec4(othersEnter));
}

// The sample must also speak for the rays up to `radius` pixels away.
RaySample sampleRay(vec2 fragment, SkipInterval skip, float radius) {
  Ray ray = rayThrough(fragment);
  float pixelWidth = pixelWidthInBottle(uLamp.bottle, uLamp.camera, ray.direction);
  if (PHYSICAL) return samplePhysical(ray, skip, pixelWidth, radius);
  return sampleClassic(ray, skip, pixelWidth, radius);
}
