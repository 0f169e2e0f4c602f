// One step of one blob, in each phase of its round trip.
#pragma once

#include "glowroom/sim/lamp/blob.hpp"

namespace glowroom::wax {

/// A dome swells from the pool and rises on a column, whose neck thins until it parts.
void growColumn(Blob& blob, float dt, const Bath& bath);
void drift(Blob& blob, float dt, const Bath& bath);
/// The blob's wax flows into the pool, or into another of `blobs`, as it sinks into it. That leaves one smooth shape.
void drain(Blob& blob, std::span<Blob> blobs, float dt, const Bath& bath);

/// Surface tension: the body springs towards the shape that speed and neighbours ask for, and the tail draws in.
void relaxShape(Blob& blob, float dt, const Bath& bath);
void retractStump(Stump& stump, float dt, const Bath& bath);

}  // namespace glowroom::wax
