// What the steam's shaders get from the program. effects/steam_effect.cpp fills it in.
#pragma once
#include "steam/inputs.h"

SHARED_BEGIN(steam)

const int MAX_LIGHTS = 4;
const int MAX_BREATHS = 4;
const int VIEW_GRADIENT = 1, VIEW_MASK = 2, VIEW_STEAM = 3;  // of SteamView

struct STD140 PaneUniforms {
  Steam steam;
  mat4 clipFromPane;
  vec3 eye;
  float pixelAngle;  // radians from one pixel to the next
  vec2 size;         // of the pane
  vec2 frameSize;    // in pixels
  vec2 blurredUvPerPixel;
  vec2 sharpUvPerPixel;
  ivec2 gridCells;  // see lit_pane.vert
  float beadReach;  // pixels by which the blur's lookup is offset at the rim of an ordinary bead
  int debugView;
  int lightCount;
  int breathCount;
  Light lights[MAX_LIGHTS];
  vec4 breaths[MAX_BREATHS];  // centre and radius
};

UNIFORM_BLOCK(0, PaneUniforms, uPane);
TEXTURE(3, sampler2D, uGradient);    // G, with its noise: see sim/steam/gradient.cpp
TEXTURE(4, sampler2D, uWipedAt);     // the mask FBO: the clock's time at each texel's last wipe; see stroke.frag
TEXTURE(5, sampler2D, uFilm);        // see film.glsl
TEXTURE(6, sampler2D, uBeads);       // see beads.glsl
TEXTURE(7, sampler2D, uBlurred);     // the scene beyond the pane, weighted by alpha: see effects/common/blur.cpp
TEXTURE(8, sampler2D, uSharp);       // the same, smaller than the frame but not yet blurred
TEXTURE(9, sampler2D, uReflection);  // the scene in a mirror

SHARED_END
