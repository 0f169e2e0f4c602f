// The second pass: adds what one sheet of hot air does to a ray to what the other sheets do.
#pragma vertex "shimmer/ribbon.vert"
#include "shimmer/depth.glsl"
#include "shimmer/vapour.glsl"

in vec3 vPosition;
in vec3 vNormal;
in float vDensity;
in float vAge;
in float vStrandPhase;
out vec4 oSum;

void main() {
  // 1. How long the ray's way through the sheet is.
  vec3 normal = vNormal * inversesqrt(dot(vNormal, vNormal) + 1e-6);
  float nDotV = dot(normal, normalize(vPosition));
  float path = slantPath(abs(nDotV), vAge) * foldCoverage(abs(nDotV), length(vec2(dFdx(nDotV), dFdy(nDotV))));

  // 2. How much of the way from the eye to the scene lies behind the sheet: 1 before the sky, and 0 once it is hidden.
  vec2 pixel = uShimmer.regionMin + gl_FragCoord.xy * uShimmer.pixelsPerTexel;
  float invScene = invDistanceAt(textureLod(uDepth, pixel / uShimmer.frameSize, 0.0).r);
  float sheetDistance = -vPosition.z;
  float fractionBehind = saturate(1.0 - sheetDistance * invScene);

  // 3. Density. As soft particles do, a sheet fades out where it passes into something solid, or through the eye.
  const float FADE_IN_CURLS = 0.2;
  float fade = FADE_IN_CURLS * uShimmer.column.curlSize * uShimmer.scale;
  float density = vDensity * strands(vStrandPhase, fwidth(vStrandPhase));
  density *= saturate(fractionBehind / (fade * invScene + 1e-6)) * saturate(sheetDistance / fade);

  // 4. Something right behind the sheet hardly shifts, however sharply the ray is turned.
  float hotAir = density * path;
  vec2 turn = deflection(uShimmer.column, hotAir, faceforward(normal, vPosition, normal));
  oSum = packSheet(Sheet(fractionBehind * turn, hotAir, hotAir * (sheetDistance - distanceToOrigin())));
}
