// A built-in shape.
#pragma vertex "room/surface.vert"
#include "room/material.glsl"
#include "room/shading.glsl"

in vec3 vPosition;
centroid in vec3 vNormal;
in vec4 vTangent;
in vec2 vUv;
centroid in vec2 vLightUv;
in vec3 vColor;

vec4 bakedLayer(float layer) { return textureLod(uLightmap, vec3(vLightUv, layer), 0.0); }

// The face's own mirror image, which the relief ripples.
Mirrored planarReflection(Point point) {
  const float RIPPLE = 0.08;  // of the picture's height, for each unit of slope
  float weight = smoothstep(0.97, 0.995, dot(normalize(vNormal), uShape.mirrorNormal));
  if (weight == 0.0) return NOT_PLANAR;
  vec2 uv = gl_FragCoord.xy * uShape.invFrameSize;
  uv.y += RIPPLE * dot(point.normal - normalize(vNormal), point.toEye);
  return Mirrored(weight, Radiance(textureLod(uSteadyMirrored, uv, 0.0).rgb,
                                   DIRECT ? vec3(0.0) : textureLod(uEmitterLitMirrored, uv, 0.0).rgb));
}

void main() {
  Surface surface = surfaceAt(vUv);
  vec3 normal = vNormal;
  if (surface.slope != vec2(0.0)) {
    normal += surface.slope.x * vTangent.xyz + surface.slope.y * vTangent.w * cross(normal, vTangent.xyz);
  }
  Point point = surfacePoint(vPosition, normalize(normal), surface.roughness);

  vec3 color = surface.color * vColor;
  vec3 f0 = mix(vec3(uShape.f0), color, surface.metallic);
  Baked baked = Baked(bakedLayer(0.0), bakedLayer(1.0), bakedLayer(2.0));
  Radiance light = shade(point, color * (1.0 - surface.metallic), f0, baked, planarReflection(point));

  vec3 glow = color * (0.35 + 0.65 * square(dot(point.normal, point.toEye)));  // so that what glows still looks round
  writeLight(point, light.steady + uShape.emission * glow, light.emitterLit + uShape.emitterGlow * glow, 1.0);
}
