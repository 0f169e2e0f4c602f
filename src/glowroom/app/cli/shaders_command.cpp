#include "glowroom/app/cli/commands.hpp"
#include "glowroom/core/error.hpp"
#include "glowroom/platform/safe_file.hpp"

namespace glowroom {

void runShaders(const Options& options) {
  int written = 0;
  int kept = 0;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (!file.name.starts_with("shaders/")) continue;
    const fs::path path = options.output / fs::path(file.name).lexically_relative("shaders");
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) throw InputError("{}: cannot be made: {}", path.parent_path().string(), error.message());
    ++(PendingFile(path, IfExists::Keep).writeAndCommit(file.bytes).written ? written : kept);
  }
  fmt::print("Wrote {} shaders and kept {} that were there. To use them: glowroom --shaders {}\n", written, kept,
             options.output);
}

}  // namespace glowroom
