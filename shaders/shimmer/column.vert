// A grid over the column's part of the picture, with one row for each instance. It stands just in front of the
// column, so that the depth test hides it behind nearer things. Light changes slowly, so it is worked out here.
#include "shimmer/bindings.h"
#include "shimmer/vapour.glsl"

out vec3 vRadiance;

// The room's mean radiance round a direction in the world.
vec3 roomToward(vec3 direction) {
  const float ONE_TEXEL_A_FACE = 16.0;  // past the cube map's last mip level
  return uShimmer.hasEnvironment ? textureLod(uEnvironment, direction, ONE_TEXEL_A_FACE).rgb : uShimmer.ambient;
}

void main() {
  vec2 inGrid = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / float(LIGHT_CELLS);
  vec2 pixel = mix(uShimmer.regionMin, uShimmer.regionMax, inGrid);
  gl_Position = vec4(2.0 * pixel / uShimmer.frameSize - 1.0, uShimmer.nearestDepth, 1.0);

  // An approximation: all the vapour on a ray is lit as that which is as far from the eye as the column's middle.
  vec3 direction = normalize(uShimmer.viewFromPixel * vec3(pixel, 1.0));
  vec3 middle = (uShimmer.viewFromShimmer * vec4(0.0, 0.5 * uShimmer.column.height, 0.0, 1.0)).xyz;
  vRadiance = ambientScattering(roomToward(uShimmer.worldFromView * direction), roomToward(vec3(0.0, 1.0, 0.0)));
  for (int i = 0; i < uShimmer.lightCount; ++i)
    vRadiance += inScattering(uShimmer.lights[i], length(middle) * direction, -direction);
  vRadiance *= uShimmer.column.albedo;
}
