// What the pane knows of the scene: the blurred picture beyond it, and what stands in front.

layout(binding = 2) uniform sampler2D uBlurred;  // weighted by alpha
uniform vec2 uBlurredPerPixel;

vec3 blurredAt(vec2 pixel) {
  vec4 sum = textureLod(uBlurred, pixel * uBlurredPerPixel, 0.0);
  return sum.rgb / max(sum.a, 1e-5);
}

#ifdef EDGES
layout(binding = 3) uniform sampler2D uNearDepth;
layout(binding = 4) uniform sampler2D uNearShare;

// The depth test lets a pixel through if any of it shows the pane. This is how much does.
float visibleShare() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (texelFetch(uNearDepth, pixel, 0).r >= gl_FragCoord.z) return 1.0;
  return 1.0 - texelFetch(uNearShare, pixel, 0).r;
}
#else
float visibleShare() { return 1.0; }
#endif
