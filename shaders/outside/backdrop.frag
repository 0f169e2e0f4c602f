// Puts the outside, which has been drawn small and blurred, behind the room.
#include "outside/city.h"
#include "room/layers.glsl"

noperspective in vec2 vUv;

void main() { writeLayers(textureLod(uBackdrop, vUv, 0.0).rgb, vec3(0.0), 1.0); }
