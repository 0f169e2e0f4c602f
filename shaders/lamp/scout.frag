// Marches one ray as wide as a block of pixels, and writes how far from the eye their own rays can start.
// Most then need one step of their own, and those that meet no wax need none.
#include "lamp/scout.glsl"
#include "lamp/trace.glsl"

out vec4 oStart;

// Where the wax faces the eye, the field at the scout's last point serves every ray of the block for its first step.
vec3 startOnWax(Ray ray, float distance, vec4 field, float pixel) {
  float slope = dot(field.xyz, ray.direction);
  vec3 across = field.xyz - slope * ray.direction;
  vec2 tilt = vec2(dot(across, normalize(uRayFromPixel[0])), dot(across, normalize(uRayFromPixel[1])));
  return vec3(distance + safeStep(pointAt(ray, distance), ray.direction, field.w, slope), -pixel * tilt / slope);
}

void main() {
  vec3 direction = directionThrough(gl_FragCoord.xy * SCOUT_BLOCK);
  float toAxis = max(dot(vec3(0.0, 0.5 * (uHeights.x + uHeights.y), 0.0) - uEye, direction), 0.0);
  Ray ray = Ray(uEye + toAxis * direction, direction);

  // From the middle of the block to the centre of a corner pixel.
  float spread = uPixelAngle * sqrt(0.5) * (SCOUT_BLOCK - 1);
  vec2 span = bottleSpan(ray, uHeights.y, spread * (toAxis + uHeights.y));
  float distance = max(span.x, -toAxis);

  oStart = vec4(FAR, 0.0, 0.0, 0.0);
  for (int steps = 0; distance < span.y; ++steps) {
    vec3 p = pointAt(ray, distance);
    vec4 field = lampField(p);
    float slope = dot(field.xyz, direction);
    float radius = spread * (toAxis + distance);
    if (field.w < 1.6 * radius || steps == MOST_STEPS) {
      // Wax curves about as tightly as it blends, so this steeply every ray of the block is sure to hit.
      bool smoothWax = steps > 0 && field.w > 0.0 && -slope * abs(slope) > max(0.25, 5.0 * radius / uWaxBlend.x);
      // Near the glass, a sharp cut may bend the surface more tightly than that.
      smoothWax = smoothWax && (uVesselBlend.x > 6.0 * radius || vesselField(p).w < -uVesselBlend.x - 4.0 * radius);
      oStart = smoothWax ? vec4(startOnWax(ray, distance, field, uPixelAngle * (toAxis + distance)), 0.0)
                         : vec4(distance, 0.0, 0.0, 1.0);
      oStart.x += toAxis;
      break;
    }
    distance += safeStep(p, direction, field.w - radius, slope - spread);
  }
}
