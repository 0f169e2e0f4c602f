// The command line.
#pragma once

#include <optional>

#include "glowroom/io/loading.hpp"
#include "glowroom/world/presentation.hpp"

namespace glowroom {

struct Options {
  enum class Subcommand { View, Render, Params, Bench, Shaders };

  Subcommand command = Subcommand::View;
  std::vector<std::string> files;
  Patch sets;  ///< --set, then --seed and --camera
  std::optional<ivec2> size;
  std::optional<double> time;
  std::string show = kShowFinal;
  std::optional<Quality> quality;
  std::string save;
  std::string shaders;
  std::optional<double> fps;

  std::string output;
  std::optional<double> duration;
  bool loop = false;

  std::string record;
  bool noUi = false;
  bool fullscreen = false;
  bool kiosk = false;

  bool json = false;
  bool markdown = false;
  std::string only;

  [[nodiscard]] ivec2 sizeOrDefault() const { return size.value_or(ivec2(1280, 720)); }
  /// --time, or else where a recording among the files was begun.
  [[nodiscard]] Ticks startTime(std::span<const Event> events) const { return time ? toTicks(*time) : startOf(events); }
};

/// Returns nothing if it has dealt with the line itself, as for --help. Throws InputError.
std::optional<Options> parseOptions(int argc, const char* const* argv);

/// WxH. Throws InputError.
ivec2 parseSize(const std::string& text);

using FileObserver = std::function<void(const std::string& file, const Scene& before, const Scene& after)>;

/// The default room, then each file, then each --set. `afterFile` sees the scene as each file found and left it.
Setup loadSetup(const Options& options, LoadReport& report, const FileObserver& afterFile = {});

}  // namespace glowroom
