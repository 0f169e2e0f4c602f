// What the program can be asked to do. Each throws on failure.
#pragma once

#include "glowroom/app/cli/options.hpp"

namespace glowroom {

void runViewer(const Options& options);
void runRender(const Options& options);
void runParams(const Options& options);
void runBench(const Options& options);
void runShaders(const Options& options);

}  // namespace glowroom
