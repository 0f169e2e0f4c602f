// The user's picture, infinitely far away and mirrored past its edges. See PicturePlacement.
#include "outside/picture.h"
#include "room/layers.glsl"

noperspective in vec2 vUv;

// A photo lies on a plane, so that its straight lines stay straight. Far to the sides that bends into a cylinder.
vec2 photoPlace(float angle, float slope) {
  const float FLAT_ANGLE = PI / 3.0;
  float onPlane = clamp(angle, -FLAT_ANGLE, FLAT_ANGLE);
  return vec2(tan(onPlane) + (angle - onPlane) / square(cos(onPlane)), slope / cos(onPlane));
}

void main() {
  vec3 direction = normalize(uPlacement.rayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float angle = atan(direction.x, 1e-9 - direction.z);
  float slope = direction.y / (length(direction.xz) + 1e-6);
  vec2 place = uPlacement.panorama ? vec2(angle, atan(slope)) : photoPlace(angle, slope);
  vec2 uv = 1.0 - abs(1.0 - mod(0.5 + vec2(1.0, -1.0) * (place - uPlacement.centre) / uPlacement.span, 2.0));

  // Only a pixel's height is measured, since its width jumps where the picture's two ends meet.
  float pixel = uPlacement.panorama ? uPlacement.pixelAngle : length(vec2(dFdx(place.y), dFdy(place.y)));
  vec4 color = textureLod(uPicture, uv, log2(pixel / uPlacement.span.y * float(textureSize(uPicture, 0).y) + 1e-9));
  writeLayers(uPlacement.gain * color.rgb, vec3(0.0), color.a);
}
