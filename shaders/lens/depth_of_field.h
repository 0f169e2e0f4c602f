// The inputs of the room's depth of field: see DepthOfField.
#pragma once
#include "lens/focus.h"

SHARED_BEGIN(lens)

const int TILE_TEXELS = 16;  // no blur reaches farther

struct STD140 FieldUniforms {
  Focus focus;      // in texels of the reduced picture
  vec2 tileExtent;  // from 0 to 1 over the target
  vec2 uvPerPixel;  // from the frame's pixels to the reduced picture's coordinates
  float overlap;    // by which tiles are drawn larger, so that the next pass can filter across their edges
  int scale;        // pixels to a texel; even
};

UNIFORM_BLOCK(0, FieldUniforms, uField);
TEXTURE(0, sampler2D, uSharpColor);
TEXTURE(1, sampler2D, uSharpNearDepth);
TEXTURE(2, sampler2D, uSharpCoverage);
TEXTURE(3, sampler2D, uSharpFarDepth);
TEXTURE(4, sampler2D, uReduced);  // colour and dioptres
TEXTURE(5, sampler2D, uTiles);    // the largest radius in each
TEXTURE(6, sampler2D, uGathered);
TEXTURE(7, sampler2D, uMoments);

// The outside has been blurred already, by itself.
FUNCTION float roomBlurRadius(Focus focus, float dioptres) {
  return dioptres > 0.0F ? blurRadius(focus, dioptres) : 0.0F;
}

SHARED_END
