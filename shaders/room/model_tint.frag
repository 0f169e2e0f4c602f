// What coloured glass multiplies the scene behind it by, before model.frag blends its reflections over that.
#pragma vertex "room/model.vert"
#include "room/model_material.glsl"

out vec4 oTint;

void main() {
  Material material = materialHere();
  float throughGlass = material.coverage * material.transmission / max(clearness(material), 1e-6);
  oTint = vec4(isOpaque(material) ? vec3(1.0) : mix(vec3(1.0), material.color, throughGlass), 1.0);
}
