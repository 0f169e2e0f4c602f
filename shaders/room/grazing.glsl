// How far a surface has turned into a mirror, by being seen at a low angle.
#include "common/math.glsl"

float grazing(float nDotV, float roughness) { return fresnelSchlick(0.0, nDotV) * square(1.0 - roughness); }
