// Lays an effect that has been blurred over the frame.
#pragma vertex "lens/layer.vert"
#include "common/composite.glsl"
#include "lens/layer.h"

noperspective in vec2 vUv;
out vec4 oColor;

void main() { oColor = composite(textureLod(uLayerColor, vUv, 0.0)); }
