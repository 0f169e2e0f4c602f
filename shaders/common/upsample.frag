// Doubles a picture's size. One bilinear fetch between texels is a step of Chaikin's corner cutting, which leaves it
// smooth enough that a second, straight to full size, shows no texels.
#include "common/source.h"

noperspective in vec2 vUv;
out vec4 oColor;

void main() { oColor = textureLod(uSource, vUv, 0.0); }
