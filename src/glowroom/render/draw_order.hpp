// The order in which things that can be seen through are drawn.
#pragma once

#include "glowroom/render/view.hpp"

namespace glowroom {

struct Transparent {
  enum class Kind { Pane, Lamp, ModelPart };

  Kind kind;
  std::size_t index;  ///< in the render scene's panes, lamps or drawables
  vec3 centre;
};

std::vector<Transparent> backToFront(const RenderScene& renderScene, const View& view);

}  // namespace glowroom
