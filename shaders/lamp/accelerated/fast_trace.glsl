// sphereTrace() in fewer steps. It uses the field's slope along the ray as well as its value, and over-relaxes as
// Keinert and others do in "Enhanced Sphere Tracing" (2014): a step that lands in wax is taken back.
#include "lamp/accelerated/grid.glsl"
#include "lamp/trace.glsl"

const int MAX_STEPS = 96;

// A hit, and what its ray has found out for the rays round it: those within `margin` metres of it. The coarse pass
// sets a margin that reaches the middle of a tile. In the refine pass it is 0, since no ray depends on another.
//
//                           (passed)                            (hit)
//   eye ---------+-------------+--------------------------+------->|
//             clearTo   closest approach              clearPast
//   |-- empty ---|             |---------- empty ---------|
struct FastHit {
  Hit hit;
  vec3 closestGradient;  // of the field, at hit.closest
  float clearTo;         // where the ray first came within one margin of wax
  float clearPast;       // where it next came within two, after the closest approach
};

// The field at one point of a ray.
struct Step {
  float gap;       // the field's value
  float distance;  // along the ray
  float slope;     // of the gap, along the ray
};

// Each shape's distance is convex along a ray, and a smooth union bends the other way by 2 / k at most. So the field
// stays above a parabola, whose root is a safe step. Near the surface this becomes Newton's method. The parabola's
// radius of curvature is k / 2 in that worst case, and over-relaxation makes it larger: see bindings.h.
float safeStep(vec3 p, vec3 direction, Step here) {
  const float MIN_RADIUS = 0.2;  // cells; with no blend at all, the parabola would allow no step
  float radius = max(uGrid.overRelaxation * uLamp.bottle.waxBlend.x, MIN_RADIUS * uGrid.cellSize);
  float toRoot = radius * (here.slope + sqrt(max(here.slope * here.slope + 2.0 * here.gap / radius, 0.0)));

  // This cell's list says nothing of shapes far beyond its walls.
  vec3 inCell = fract(gridPlace(p));
  vec3 toWalls = mix(1.0 - inCell, inCell, lessThan(direction, vec3(0.0))) / abs(direction);
  float toUnlisted = min(toWalls.x, min(toWalls.y, toWalls.z)) * uGrid.cellSize + uGrid.clearance;
  return min(max(toRoot, here.gap), toUnlisted);
}

// Safe steps only creep up on wax that is met at a slant. Close to it, the last two steps tell how the field bends:
// go to that parabola's root or, if it has none, just past its lowest point. From inside, that is a step back.
float closingStep(Step last, Step here, float safe) {
  const float JUST_PAST = 1.1;
  float bend = (here.slope - last.slope) / (here.distance - last.distance);
  float discriminant = here.slope * here.slope - 2.0 * bend * here.gap;
  float toRoot =
      discriminant > 0.0 ? 2.0 * here.gap / (sqrt(discriminant) - here.slope) : -JUST_PAST * here.slope / bend;
  if (here.gap < 0.0) return -abs(toRoot);
  const float STRETCH = 1.5;  // of the safe step, for each unit of over-relaxation above 1
  float longest = max(1.0 + STRETCH * (uGrid.overRelaxation - 1.0), 1.0) * safe;
  return bend > 0.0 && here.slope < 0.0 ? clamp(toRoot, safe, longest) : safe;
}

// Where the slope turns between two steps, a parabola through them tells how near the ray came.
void noteApproach(inout FastHit result, Step last, Step here, vec3 gradient) {
  if (last.slope >= 0.0 || here.slope < 0.0 || here.gap < 0.0) return;
  float turn = mix(last.distance, here.distance, last.slope / (last.slope - here.slope));
  float gap =
      max(last.gap + 0.5 * last.slope * (turn - last.distance), here.gap + 0.5 * here.slope * (turn - here.distance));
  if (gap >= result.hit.closest.gap) return;
  result.hit.closest = ClosestApproach(max(gap, 0.0), turn);
  result.closestGradient = gradient;
  result.clearPast = FAR;
}

// Goes back along the tangent to where the ray came within one margin of wax, and within two.
void noteMargin(inout FastHit result, Step last, Step here, float margin) {
  if (here.gap >= 2.0 * margin) return;
  vec2 reached = max(here.distance + (vec2(margin, 2.0 * margin) - here.gap) / min(here.slope, -1e-3), last.distance);
  if (here.gap < margin) result.clearTo = min(result.clearTo, reached.x);
  if (here.slope < 0.0) result.clearPast = min(result.clearPast, reached.y);
}

// Head-on, a hit is certain from some way off and the normal is already right. Grazing rays must come closer.
float hitThreshold(float slope, float pixelWidth) {
  const float GRAZING = 0.01, HEAD_ON = 0.6;  // pixels
  // A narrow fillet against the glass turns the normal quickly, and then allows less.
  const float OF_FILLET = 0.02, WITH_NO_FILLET = 0.1;
  float headOn = min(HEAD_ON * pixelWidth, OF_FILLET * uLamp.bottle.vesselBlend.x + WITH_NO_FILLET * pixelWidth);
  return GRAZING * pixelWidth + headOn * square(min(slope, 0.0));
}

// Marches over `span`, and leaps over `skip`, which is known to be empty.
FastHit fastTrace(Ray ray, Span span, Span skip, float pixelWidth, float margin) {
  const float NARROW_BRACKET = 0.2;                       // pixels: the surface is as good as found
  const float MIN_FINAL_SLOPE = 0.2;                      // limits the last step of Newton's method
  const float CLOSING_PIXELS = 4.0, CLOSING_CELLS = 0.3;  // so near, the field is as good as a parabola

  FastHit result = FastHit(Hit(false, span.start, vec3(0.0), 0, NO_APPROACH), vec3(0.0), FAR, FAR);
  if (span.start >= span.end) return result;
  Step last = Step(FAR, span.start, 0.0);
  Span bracket = Span(span.start, FAR);  // holds the surface, once a step has landed in wax
  float distance = span.start;
  do {
    vec3 p = pointAt(ray, distance);
    Field field = culledLampField(uLamp.bottle, p);
    Step here = Step(field.distance, distance, dot(field.gradient, ray.direction));
    noteApproach(result, last, here, field.gradient);
    noteMargin(result, last, here, margin);
    result.hit.normal = field.gradient;
    bracket = Span(here.gap > 0.0 ? distance : bracket.start, here.gap > 0.0 ? bracket.end : distance);
    result.hit.found = abs(here.gap) < hitThreshold(here.slope, pixelWidth) ||
                       bracket.end - bracket.start < NARROW_BRACKET * pixelWidth;

    if (result.hit.found) {
      distance += here.gap / max(-here.slope, MIN_FINAL_SLOPE);
    } else {
      float safe = safeStep(p, ray.direction, here);
      bool closing =
          result.hit.steps > 0 && here.gap < min(CLOSING_PIXELS * pixelWidth, CLOSING_CELLS * uGrid.cellSize);
      distance += closing ? closingStep(last, here, safe) : safe;
      if (here.slope > 0.0 && distance > skip.start) distance = max(distance, skip.end);
      bool strayed = distance <= bracket.start || distance >= bracket.end;
      if (strayed && bracket.end < FAR) distance = 0.5 * (bracket.start + bracket.end);
    }
    last = here;
    ++result.hit.steps;
  } while (result.hit.steps < MAX_STEPS && !result.hit.found && distance < span.end);
  result.hit.distance = max(distance, span.start);
  result.hit.normal *= inversesqrt(dot(result.hit.normal, result.hit.normal) + 1e-12);
  return result;
}
