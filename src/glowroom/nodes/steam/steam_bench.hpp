// The steam's benchmarks: by itself, in its classic look, against the blur as published; and in the room.
#pragma once

#include "glowroom/render/bench/suite.hpp"

namespace glowroom {

void addSteamBenchmarks(BenchSuite& suite);

}  // namespace glowroom
