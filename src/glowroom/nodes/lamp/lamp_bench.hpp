// The lamp's benchmarks: by itself, in its classic look, against the march as published; and in the room.
#pragma once

#include "glowroom/render/bench/suite.hpp"

namespace glowroom {

void addLampBenchmarks(BenchSuite& suite);

}  // namespace glowroom
