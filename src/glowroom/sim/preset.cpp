#include "glowroom/sim/preset.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/random.hpp"
#include "glowroom/core/settings_file.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

struct Seeded {
  int seed = 1;
};
constexpr std::array kSeedParams{param<&Seeded::seed>("seed", {0, 0x1p31F}, "")};

/// Returns whether any edit named the node.
bool read(const std::vector<Patch>& patches, std::string_view node, ParamTable table, void* object) {
  bool named = false;
  for (const Patch& patch : patches) {
    // In the table's order, so that an outline comes before the cones that it sets.
    for (const Param& param : table) {
      for (const Edit& edit : patch) {
        if (!sameName(edit.node, node)) continue;
        named = true;
        if (sameName(edit.key, param.key)) param.set(object, edit.checkedFor(param));
      }
    }
  }
  return named;
}

}  // namespace

Preset loadPreset(const std::string& pathOrName, std::string_view lampNode, std::string_view paneNode) {
  std::vector<Patch> patches = readSettings("schemes").patches;
  for (Patch& patch : readSettings(pathOrName).patches) patches.push_back(std::move(patch));
  Preset preset;
  Seeded display;
  read(patches, lampNode, kLampParams, &preset.lamp);
  read(patches, paneNode, kPaneParams, &preset.pane);
  read(patches, "display", kSeedParams, &display);
  if (!read(patches, preset.lamp.scheme, kSchemeParams, &preset.scheme)) {
    throw InputError("{}: there is no scheme '{}'", pathOrName, preset.lamp.scheme);
  }
  preset.lampSeed = effectSeed(lampNode, display.seed);
  preset.paneSeed = effectSeed(paneNode, display.seed);
  return preset;
}

}  // namespace glowroom
