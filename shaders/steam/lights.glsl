// What lighting.glsl asks of its host.
#include "steam/bindings.h"
#include "steam/lighting.glsl"

int lightCount() { return uPane.lightCount; }
Light lightAt(int index) { return uPane.lights[index]; }
