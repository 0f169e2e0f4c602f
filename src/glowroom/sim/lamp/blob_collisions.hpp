// Blobs that meet push each other aside, and in time drain into each other.
#pragma once

#include "glowroom/sim/lamp/blob.hpp"

namespace glowroom::wax {

/// `byHeight` holds the blobs' indices, and is kept sorted from one step to the next.
void collide(std::span<Blob> blobs, std::span<int> byHeight, float dt, const Bath& bath);

}  // namespace glowroom::wax
