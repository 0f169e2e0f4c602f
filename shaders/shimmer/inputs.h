// What the shimmer's pure functions take. The column rises along y from a disc round its space's origin, in metres.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(shimmer)

const int WAVES = 6;
const int VORTICES = 5;

struct STD140 Column {
  float radius;  // of the hot surface
  float height;
  float reach;  // nothing shows farther from the axis
  float curlSize;
  vec3 albedo;       // of the vapour
  float vapour;      // 1 for a mug of tea
  float refraction;  // radians
};

// These three are those of Plume, in sim/shimmer/plume.hpp.
struct STD140 Wave {
  vec3 wavevector;
  vec3 displacement;
  float phase;
};

struct STD140 Vortex {
  vec3 centre;
  vec3 axis;
  float angle;
  float radius;
};

struct STD140 Ribbon {
  vec2 root;
  float heading;
  vec2 puffWavenumbers;
  vec2 puffPhases;
};

struct STD140 Light {
  vec3 position;  // in the camera's space
  vec3 color;     // as received at one metre
};

SHARED_END
