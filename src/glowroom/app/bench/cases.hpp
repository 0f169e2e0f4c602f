// Every case of `glowroom bench`: each effect by itself, and then whole frames.
#pragma once

#include "glowroom/render/bench/suite.hpp"
#include "glowroom/world/presentation.hpp"

namespace glowroom {

std::vector<BenchCase> benchCases(Quality quality);

}  // namespace glowroom
