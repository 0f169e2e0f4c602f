// The order in which things that can be seen through are drawn.
#pragma once

#include "glowroom/render/eye.hpp"

namespace glowroom {

struct Transparent {
  enum class Kind { Pane, Lamp, ModelPart };

  Kind kind;
  std::size_t index;  ///< in the stage's panes, lamps or drawables
  vec3 centre;
};

std::vector<Transparent> backToFront(const Stage& stage, const Eye& eye);

}  // namespace glowroom
