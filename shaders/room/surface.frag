// Shades the room: sharp direct light worked out here, times soft shadows and plus bounce light that were baked.
#include "room/lighting.glsl"
#include "room/material.glsl"

layout(binding = 1) uniform sampler2DArray uBaked;  // see BakedLight
uniform vec3 uSkyLight;
uniform vec2 uGlow;  // of its own, and in the lamp's colour

in vec3 vPosition;
centroid in vec3 vNormal;
in vec4 vTangent;
in vec2 vUv;
centroid in vec2 vLightUv;
in vec3 vColor;

Point pointOn(Surface surface) {
  vec3 normal = vNormal * (gl_FrontFacing ? 1.0 : -1.0);
  if (surface.slope != vec2(0.0)) {
    normal += surface.slope.x * vTangent.xyz + surface.slope.y * vTangent.w * cross(normal, vTangent.xyz);
  }
  normal = normalize(normal);
  vec3 toEye = normalize(uEye - vPosition);
  // Where the normal turns fast across a pixel, a sharp highlight would sparkle; it is made as rough as the turn.
  vec3 turn = fwidth(normal);
  float roughness = clamp(sqrt(square(surface.roughness) + min(0.6 * length(turn), 0.3)), 0.05, 1.0);
  return Point(vPosition, normal, toEye, reflect(-toEye, normal), roughness);
}

void main() {
  Surface surface = surfaceAt(vUv);
  Point point = pointOn(surface);
  vec3 color = surface.color * vColor;
  float grazing = fresnel(0.0, dot(point.normal, point.toEye)) * square(1.0 - point.roughness);
  vec3 specular = mix(mix(vec3(0.035 + 0.035 * uFinish.z), color, surface.metallic), vec3(1.0), grazing);
  vec3 diffuse = color * (1.0 - surface.metallic) * (1.0 - grazing);

  vec4 sky = textureLod(uBaked, vec3(vLightUv, 0.0), 0.0);
  vec4 lamps = textureLod(uBaked, vec3(vLightUv, 1.0), 0.0);
  vec4 lights = textureLod(uBaked, vec3(vLightUv, 2.0), 0.0);
  if (!gl_FrontFacing) sky.a = lamps.a = lights.a = 1.0;  // shadows are baked only for the front
  vec3 steadyFill = sky.rgb * uSkyLight + lights.rgb;

  // Rough surfaces, and those far from the lamp, reflect the light that falls on them.
  vec3 steadyMirrored = steadyFill;
  vec3 lampsMirrored = lamps.rgb;
  float trust = reflectionTrust(point);
  if (trust > 0.0) {
    vec3 steady, lampLit;
    reflections(point, steady, lampLit);
    steadyMirrored = mix(steadyMirrored, steady * square(sky.a), trust);
    lampsMirrored = mix(lampsMirrored, lampLit * square(sky.a), trust);
  }

  vec2 lampLight = lamps.a > 0.0 ? lampsLight(point) * lamps.a : vec2(0.0);
  vec3 lightDiffuse = vec3(0.0), lightHighlights = vec3(0.0);
  if (lights.a > 0.0) addOtherLights(point, lightDiffuse, lightHighlights);

  float facing = 0.35 + 0.65 * square(dot(point.normal, point.toEye));  // so that what glows still looks round
  const float BRIGHTEST_HIGHLIGHT = 12.0;                               // or bloom would flash as the camera moves
  writeLight(point,
             diffuse * (steadyFill + lightDiffuse * lights.a) + color * uGlow.x * facing +
                 specular * (steadyMirrored + min(lightHighlights * lights.a, BRIGHTEST_HIGHLIGHT)),
             diffuse * (lamps.rgb + lampLight.x) + color * uGlow.y * facing +
                 specular * (lampsMirrored + min(lampLight.y, BRIGHTEST_HIGHLIGHT)));
}
