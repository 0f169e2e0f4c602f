#include <cstdio>

#include "glowroom/app/cli/commands.hpp"
#include "glowroom/core/error.hpp"

int main(int argc, char** argv) {
  using namespace glowroom;
  try {
    const std::optional<Options> options = parseOptions(argc, argv);
    if (!options) return 0;
    constexpr std::array kCommands{runViewer, runRender, runParams, runBench, runShaders};
    kCommands.at(static_cast<std::size_t>(options->command))(*options);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "glowroom: %s\n", error.what());
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
  }
}
