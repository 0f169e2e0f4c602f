#include "glowroom/sim/preset.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/sim/preset_file.hpp"

namespace glowroom {

Preset loadPreset(const std::string& pathOrName, std::string_view lampNode, std::string_view paneNode) {
  const PresetFile file(pathOrName);
  Preset preset{.lamp = file.read<LampParams>(lampNode, kLampParams),
                .scheme = {},
                .pane = file.read<PaneParams>(paneNode, kPaneParams),
                .lampSeed = file.seedOf(lampNode),
                .paneSeed = file.seedOf(paneNode)};
  if (!file.read(preset.lamp.scheme, {kSchemeParams, &preset.scheme})) {
    throw InputError("{}: there is no scheme '{}'", pathOrName, preset.lamp.scheme);
  }
  return preset;
}

}  // namespace glowroom
