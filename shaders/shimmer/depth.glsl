// Distances from the eye, along the camera's axis.
#include "shimmer/bindings.h"

// 1 / the distance of a value in the depth buffer; 0 for the sky.
float invDistanceAt(float depth) {
  return max(depth * uShimmer.invDistanceFromDepth.x + uShimmer.invDistanceFromDepth.y, 0.0);
}

bool nearerThan(float depth, float distance) { return invDistanceAt(depth) * distance > 1.0; }

float distanceToOrigin() { return -uShimmer.viewFromShimmer[3].z; }
