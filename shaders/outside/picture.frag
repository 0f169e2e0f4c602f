// The user's picture, infinitely far away and mirrored past its edges. See PicturePlacement.
#include "common/layers.glsl"

layout(binding = 0) uniform sampler2D uPicture;  // multiplied by its alpha
uniform mat3 uRayFromScreen;                     // with the picture's middle towards -z
uniform float uPixelAngle;
uniform bool uPanorama;
uniform vec2 uCentre;
uniform vec2 uSpan;
uniform float uGain;

noperspective in vec2 vUv;

// A photo lies on a plane, so that its straight lines stay straight. Far to the sides that bends into a cylinder.
vec2 photoPlace(float angle, float slope) {
  const float FLAT_ANGLE = PI / 3.0;
  float onPlane = clamp(angle, -FLAT_ANGLE, FLAT_ANGLE);
  return vec2(tan(onPlane) + (angle - onPlane) / square(cos(onPlane)), slope / cos(onPlane));
}

void main() {
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float angle = atan(direction.x, 1e-9 - direction.z);
  float slope = direction.y / (length(direction.xz) + 1e-6);
  vec2 place = uPanorama ? vec2(angle, atan(slope)) : photoPlace(angle, slope);
  vec2 uv = 1.0 - abs(1.0 - mod(0.5 + vec2(1.0, -1.0) * (place - uCentre) / uSpan, 2.0));

  // Only a pixel's height is measured, since its width jumps where the picture's two ends meet.
  float pixel = uPanorama ? uPixelAngle : length(vec2(dFdx(place.y), dFdy(place.y)));
  vec4 color = textureLod(uPicture, uv, log2(pixel / uSpan.y * float(textureSize(uPicture, 0).y) + 1e-9));
  writeLayers(uGain * color.rgb, vec3(0.0), color.a);
}
