// The fast tracer: long steps from the field's slope, within what the grid has listed.

uniform float uCellSize;
uniform float uBoldness;   // scales the steps: see safeStep()
uniform float uClearance;  // shapes that a cell does not list make no surface this near to it

const int MOST_STEPS = 96;

// The field at one point of a ray.
struct Sample {
  float value;
  float distance;
  float slope;
};

// A long step from `p`, given the field's value and its slope along the ray.
//
// Each shape's distance is convex along a ray, and a smooth union bends the other way by 2 / k at most. So the field
// stays above a parabola, whose root is safe. Near the surface this becomes Newton's method. A boldness above 0.5
// reckons on less bend than that; the step may then land in wax, and the next one comes back.
float safeStep(vec3 p, vec3 direction, float value, float slope) {
  float radius = max(uBoldness * uWaxBlend.x, 0.2 * uCellSize);
  float toRoot = radius * (slope + sqrt(max(slope * slope + 2.0 * value / radius, 0.0)));
  vec3 inCell = fract(gridPlace(p));
  vec3 toWalls = mix(1.0 - inCell, inCell, lessThan(direction, vec3(0.0))) / abs(direction);
  return min(max(toRoot, value), min(toWalls.x, min(toWalls.y, toWalls.z)) * uCellSize + uClearance);
}

// Where the slope turns between two samples, a parabola through them tells how near the ray came.
void noteGraze(inout Hit hit, Sample last, Sample next, vec3 gradient) {
  if (last.slope >= 0.0 || next.slope < 0.0 || next.value < 0.0) return;
  float turn = mix(last.distance, next.distance, last.slope / (last.slope - next.slope));
  float nearness = max(last.value + 0.5 * last.slope * (turn - last.distance),
                       next.value + 0.5 * next.slope * (turn - next.distance));
  if (nearness >= hit.graze.nearness) return;
  hit.graze = Graze(max(nearness, 0.0), turn, gradient);
  hit.clearPast = FAR;
}

// Safe steps only creep up on wax that is met at a slant. Close to it, the last two samples tell how the field bends:
// go to that parabola's root or, if it has none, just past its lowest point. From inside, that is a step back.
float closingStep(Sample last, Sample next, float safe) {
  float bend = (next.slope - last.slope) / (next.distance - last.distance);
  float discriminant = next.slope * next.slope - 2.0 * bend * next.value;
  float toRoot = discriminant > 0.0 ? 2.0 * next.value / (sqrt(discriminant) - next.slope) : -1.1 * next.slope / bend;
  if (next.value < 0.0) return -abs(toRoot);
  return bend > 0.0 && next.slope < 0.0 ? clamp(toRoot, safe, max(1.5 * uBoldness - 0.5, 1.0) * safe) : safe;
}

// Goes back along the tangent to where the ray came within a margin of wax.
void noteMargin(inout Hit hit, Sample last, Sample next, float margin) {
  if (next.value >= 2.0 * margin) return;
  vec2 reached = max(next.distance + (vec2(margin, 2.0 * margin) - next.value) / min(next.slope, -1e-3), last.distance);
  if (next.value < margin) hit.clearTo = min(hit.clearTo, reached.x);
  if (next.slope < 0.0) hit.clearPast = min(hit.clearPast, reached.y);
}

// Head-on, a hit is certain from some way off and the normal is already right. Grazing rays must come closer.
float closeEnough(float slope, float pixel) {
  return 0.01 * pixel + min(0.6 * pixel, 0.02 * uVesselBlend.x + 0.1 * pixel) * square(min(slope, 0.0));
}

// `gap` is a stretch that is known to be empty, and `pixel` how wide a pixel is at the lamp.
Hit trace(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = noHit(span.x);
  Sample last = Sample(FAR, span.x, 0.0);
  vec2 bracket = vec2(span.x, FAR);  // the surface lies between these
  if (span.x >= span.y) return hit;
  do {
    vec3 p = pointAt(ray, hit.distance);
    vec4 field = lampField(p);
    Sample next = Sample(field.w, hit.distance, dot(field.xyz, ray.direction));
    noteGraze(hit, last, next, field.xyz);
    noteMargin(hit, last, next, margin);
    hit.normal = field.xyz;
    bracket = next.value > 0.0 ? vec2(next.distance, bracket.y) : vec2(bracket.x, next.distance);
    hit.found = abs(next.value) < closeEnough(next.slope, pixel) || bracket.y - bracket.x < 0.2 * pixel;

    if (hit.found) {
      hit.distance += next.value / max(-next.slope, 0.2);
    } else {
      float safe = safeStep(p, ray.direction, next.value, next.slope);
      bool closing = hit.steps > 0 && next.value < min(4.0 * pixel, 0.3 * uCellSize);
      hit.distance += closing ? closingStep(last, next, safe) : safe;
      if (next.slope > 0.0 && hit.distance > gap.x) hit.distance = max(hit.distance, gap.y);
      bool strayed = hit.distance <= bracket.x || hit.distance >= bracket.y;
      if (strayed && bracket.y < FAR) hit.distance = 0.5 * (bracket.x + bracket.y);
    }
    last = next;
  } while (++hit.steps < MOST_STEPS && !hit.found && hit.distance < span.y);
  hit.distance = max(hit.distance, span.x);
  hit.normal *= inversesqrt(dot(hit.normal, hit.normal) + 1e-12);
  return hit;
}
