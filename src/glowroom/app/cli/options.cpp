#include "glowroom/app/cli/options.hpp"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <regex>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/user_presets.hpp"
#include "glowroom/platform/safe_file.hpp"

namespace glowroom {
namespace {

using Text = const std::string&;

CLI::Option* option(CLI::App& app, Text name, Text value, Text help, const std::function<void(Text)>& take) {
  return app.add_option_function<std::string>(name, take, help)->type_name(value)->take_last();
}

void numberOption(CLI::App& app, Text name, Text value, Text help, std::optional<double>& target, double min,
                  double max) {
  // A range lets NaN through, since that is neither below nor above it.
  const auto refuseNan = [](Text text) { return std::isnan(std::atof(text.c_str())) ? text + " is not a number" : ""; };
  app.add_option(name, target, help)
      ->type_name(value)
      ->take_last()
      ->check(refuseNan)
      ->check(CLI::Range(min, max).description(""));
}

void nameOption(CLI::App& app, Text name, const std::vector<std::string>& names, Text help,
                const std::function<void(Text)>& take) {
  option(app, name, "NAME", fmt::format("{}: {}", help, fmt::join(names, ", ")), take)
      ->transform(CLI::IsMember(names, CLI::ignore_case).description(""));
}

void addQuality(CLI::App& app, Options& options, Text help) {
  nameOption(app, "--quality", kQualityNames, help, [&](Text name) {
    options.quality = static_cast<Quality>(std::ranges::find(kQualityNames, name) - kQualityNames.begin());
  });
}

/// A shell leaves ~ as it is in --save=~/look.toml.
std::string expanded(Text path) { return path.starts_with("~/") ? resolvePath(path).string() : path; }

void addSize(CLI::App& app, Options& options, Text help) {
  option(app, "--size", "WxH", help, [&](Text text) { options.size = parseSize(text); });
}

void addShaders(CLI::App& app, Options& options) {
  app.add_option("--shaders", options.shaders,
                 "Use the shaders in this folder, which `glowroom shaders` makes; the viewer follows changes to them")
      ->type_name("FOLDER")
      ->take_last()
      ->check(CLI::Validator(CLI::ExistingDirectory).description(""));
}

/// What decides the scene.
void addScene(CLI::App& app, Options& options, Patch& last) {
  const auto names = [](const char* folder) { return fmt::to_string(fmt::join(builtInNames(folder), ", ")); };
  app.add_option("files", options.files,
                 fmt::format("Scene files, pictures and models, applied in order. Built in: {}; {}", names("scenes"),
                             names("presets")))
      ->type_name("FILE");
  app.add_option_function<std::vector<std::string>>(
         "--set",
         [&](const std::vector<std::string>& texts) {
           std::ranges::transform(texts, std::back_inserter(options.sets), parseAssignment);
         },
         "Change a parameter, as in lamp.blobs=20; repeatable")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  option(app, "--camera", "NAME", "A saved view (room, lamp, window, street), or any node to frame", [&](Text text) {
    last.push_back({"display", "camera", text, "--camera"});
  });
  option(app, "--seed", "N", "Picks all that is random in the effects", [&](Text text) {
    last.push_back({"display", "seed", parseAssignment("display.seed=" + text).value, "--seed"});
  });
}

/// What the viewer and `render` share.
void addPicture(CLI::App& app, Options& options) {
  addSize(app, options, "In pixels; 1280x720 if not given, which in the viewer grows with the desktop's scale");
  numberOption(app, "--time", "SECONDS", "Start that far in; a recording starts where it was begun", options.time, 0,
               limits::kSeconds);
  nameOption(app, "--show", showNames(), "One step on the way to the picture", [&](Text name) { options.show = name; });
  addQuality(app, options, "Resolution and anti-aliasing");
  numberOption(app, "--fps", "N", "Frames a second: of a video, or the most for the viewer", options.fps, 1, 240);
  option(app, "--save", "FILE", "At the end, write the settings as they then stand",
         [&](Text text) { options.save = expanded(text); });
  addShaders(app, options);
}

}  // namespace

ivec2 parseSize(const std::string& text) {
  static const std::regex kSize(R"((\d{1,9})[xX](\d{1,9}))");
  std::smatch parts;
  const ivec2 size = text.size() < 20 && std::regex_match(text, parts, kSize)
                         ? ivec2(std::stoi(parts[1]), std::stoi(parts[2]))
                         : ivec2(0);
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::kOutputSide) {
    throw InputError("--size must be WxH, each from 1 to the limit of {}, not {}", limits::kOutputSide, text);
  }
  return size;
}

std::optional<Options> parseOptions(int argc, const char* const* argv) {
  Options options;
  Patch last;
  CLI::App app("A room with a lava lamp and a steamed window. With no command, opens the viewer.", "glowroom");
  app.set_version_flag("--version", "glowroom " GLOWROOM_VERSION);
  app.require_subcommand(0, 1);
  addScene(app, options, last);
  addPicture(app, options);
  option(app, "--record", "FILE", "Write all that you do to a file that `render` can replay",
         [&](Text text) { options.record = expanded(text); });
  app.add_flag("--no-ui", options.noUi, "Start with the panels hidden");
  app.add_flag("--fullscreen", options.fullscreen, "Start fullscreen");
  app.add_flag("--kiosk", options.kiosk, "An unattended display: only Ctrl+Q leaves it");

  const auto command = [&](Options::Subcommand which, Text name, Text help) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&options, which] { options.command = which; });
  };
  CLI::App& render = command(Options::Subcommand::Render, "render", "Draw a still or a video, with no display");
  addScene(render, options, last);
  addPicture(render, options);
  option(render, "-o,--output", "FILE", ".png, .mp4, .webm, .gif or frames-%04d.png", [&](Text text) {
    options.output = expanded(text);
  })->required();
  numberOption(render, "--duration", "SECONDS", "Of a video; 10, or as long as the events, if not given",
               options.duration, 0.001, limits::kVideoSeconds);
  render.add_flag("--loop", options.loop, "Make the last frame lead into the first");

  CLI::App& params = command(Options::Subcommand::Params, "params", "List every parameter");
  addScene(params, options, last);
  params.add_flag("--json", options.json, "As JSON");
  params.add_flag("--markdown", options.markdown, "The reference page, by type of node");

  CLI::App& bench =
      command(Options::Subcommand::Bench, "bench", "Time the effects against their baselines, and whole frames");
  option(bench, "--only", "TEXT", "The cases whose name contains this", [&](Text text) { options.only = text; });
  addSize(bench, options, "In pixels; 1920x1080 if not given");
  addQuality(bench, options, "Of the whole frames");
  addShaders(bench, options);
  bench.add_flag("--json", options.json, "As JSON");

  CLI::App& shaders =
      command(Options::Subcommand::Shaders, "shaders", "Write the shaders out, to edit and use with --shaders");
  shaders.add_option("folder", options.output, "Files already there are left alone")->type_name("FOLDER")->required();

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help) {
    app.exit(help);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; see --help", error.what());
  }
  options.sets.insert(options.sets.end(), last.begin(), last.end());
  // Now, and not after an evening's work.
  for (const std::string& target : {options.save, options.record}) {
    if (target.empty()) continue;
    if (!sameName(fs::path(target).extension().string(), ".toml"))
      throw InputError("{}: --save and --record write a .toml file", target);
    checkWritable(target);
  }
  if (!options.save.empty() && !options.record.empty() && sameFile(options.save, options.record)) {
    throw InputError("{}: --save and --record need a file each", options.save);
  }
  return options;
}

Setup loadSetup(const Options& options, LoadReport& report, const FileObserver& afterFile) {
  Setup setup{defaultScene(), {}, {}};
  for (const std::string& file : options.files) {
    const Scene before = setup.scene;
    const std::size_t events = setup.events.size();
    applyFile(setup, file, report);
    if (const auto own = isBuiltIn(file) ? findUserPreset(file) : std::nullopt) {
      report.notices.push_back(
          fmt::format("'{}' is the built-in one; for yours, give {}", file, userPresetPath(*own).string()));
    }
    if (setup.events.size() > events && !options.save.empty() && sameFile(file, options.save)) {
      throw InputError("--save {}: that would lose the file's events; give another name", options.save);
    }
    if (afterFile) afterFile(file, before, setup.scene);
  }
  for (const Edit& edit : options.sets) applyPatch(setup, {edit}, report);
  checkEvents(setup);
  for (const std::string& notice : report.notices) fmt::print(stderr, "glowroom: {}\n", notice);
  return setup;
}

}  // namespace glowroom
