// The march as published: step by the field's value.

uniform int uMaxSteps;
uniform float uThreshold;

// Four samples at the corners of a tetrahedron.
vec3 differenceNormal(vec3 p) {
  const float SPACING = 0.00002;
  const vec2 SIGN = vec2(1.0, -1.0);
  vec3 sum = SIGN.xyy * lampField(p + SPACING * SIGN.xyy).w + SIGN.yyx * lampField(p + SPACING * SIGN.yyx).w +
             SIGN.yxy * lampField(p + SPACING * SIGN.yxy).w + SIGN.xxx * lampField(p + SPACING * SIGN.xxx).w;
  return sum * inversesqrt(dot(sum, sum) + 1e-24);
}

// It has no use for the last three arguments. Grazes are noted only for the physical look's soft edges.
Hit trace(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = noHit(span.x);
  Graze last = hit.graze;
  bool nearing = false;
  while (hit.distance < span.y && hit.steps < uMaxSteps && !hit.found) {
    float value = lampField(pointAt(ray, hit.distance)).w;
    ++hit.steps;
    if (nearing && value > last.nearness && last.nearness < hit.graze.nearness) hit.graze = last;
    nearing = value <= last.nearness;
    last = Graze(value, hit.distance, vec3(0.0));
    hit.found = value < uThreshold;
    if (!hit.found) hit.distance += value;
  }
  if (hit.steps == uMaxSteps && !hit.found) hit.graze = last;
  if (hit.found) hit.normal = differenceNormal(pointAt(ray, hit.distance));
  return hit;
}
