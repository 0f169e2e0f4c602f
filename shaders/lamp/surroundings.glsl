// What glass.glsl asks of its host: the room round the bottle, and the bubbles in it.
#include "common/math.glsl"
#include "lamp/bindings.h"

int bubbleCount() { return uLamp.bubbleCount; }
vec4 bubbleAt(int index) { return uLamp.bubbles[index]; }

vec3 environmentToward(vec3 direction, float blur) {
  return uLamp.hasEnvironment ? textureLod(uEnvironment, uLamp.worldFromLamp * direction, blur).rgb
                              : uLamp.material.ambient;
}

// Screen-space refraction: the picture that is already drawn, where that has what the ray sees, and else the cube map.
vec3 backdropAlong(Ray ray) {
  const float GUESSED_DISTANCE = 0.22;  // metres to the wall behind; an approximation that saves searching the depth
  const float EDGE_FADE = 12.0;  // the copy gives way to the cube map over a twelfth of the picture past its edge
  const float BLUR = 1.0;
  vec2 uv = screenUv(uLamp.clipFromLamp * vec4(pointAt(ray, GUESSED_DISTANCE), 1.0)) * uLamp.backdropScale;
  vec2 inside = min(uv - uLamp.backdropMin, uLamp.backdropMax - uv);
  vec4 seen = textureLod(uBackdrop, clamp(uv, uLamp.backdropMin, uLamp.backdropMax), 0.0);
  seen *= saturate(1.0 + EDGE_FADE * min(inside.x, inside.y));
  return seen.rgb + (1.0 - seen.a) * environmentToward(ray.direction, BLUR);
}
