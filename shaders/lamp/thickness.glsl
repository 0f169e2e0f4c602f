// How much wax lies along a line. It counts the wax behind the first surface too, which a rim term cannot know about.
#include "lamp/trace.glsl"

// Metres of wax in the first `reach` metres of a ray. Samples crowd near the start, where thin wax needs them.
float thicknessAlong(Ray ray, float reach, int samples) {
  float thickness = 0.0;
  for (int i = 0; i < samples; ++i) {
    float middle = (float(i) + 0.5) / float(samples);
    float width = reach * 2.0 * middle / float(samples);
    float value = waxField(pointAt(ray, reach * middle * middle)).w;
    // A soft edge about as wide as the gap between samples, so that no layers show. Never wider than culling allows.
    float softness = min(0.5 * width, max(uWaxBlend.x, 0.002));
    thickness += width * smoothstep(-softness, softness, -value);
  }
  return thickness;
}
