// Reads the effects' settings from a file saved by the viewer, for programs that embed them.
#pragma once

#include "glowroom/core/random.hpp"
#include "glowroom/sim/lamp/lamp_params.hpp"
#include "glowroom/sim/lamp/scheme.hpp"
#include "glowroom/sim/steam/pane_params.hpp"

namespace glowroom {

struct Preset {
  LampParams lamp;
  Scheme scheme;  ///< the one that `lamp.scheme` names
  PaneParams pane;
  std::uint32_t lampSeed = 1;  ///< the seeds that the viewer gives the two
  std::uint32_t paneSeed = 1;
};

/// Takes a file, or a built-in preset's name. The rest of the scene is ignored. Throws InputError.
Preset loadPreset(const std::string& pathOrName, std::string_view lampNode = "lamp",
                  std::string_view paneNode = "window");

}  // namespace glowroom
