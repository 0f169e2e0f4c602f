// Turns the simulation's blobs into the shapes of the distance field.
#pragma once

#include "glowroom/sim/lamp/blob.hpp"

namespace glowroom::wax {

/// The pool, then two shapes for each blob: its body, and the stump that it rose from.
std::vector<WaxShape> shapesOf(std::span<const Blob> blobs, float poolVolume, const Bath& bath);

}  // namespace glowroom::wax
