// The metal parts of a lava lamp, which follow its bottle.
#pragma once

#include "glowroom/geometry/mesh.hpp"
#include "glowroom/scene/node_params.hpp"
#include "glowroom/sim/lamp/vessel.hpp"

namespace glowroom {

/// All that the metal's shape depends on.
struct LampBody {
  explicit LampBody(const LampParams& params);

  Outline outline;
  float bottomRadius;
  float topRadius;

  /// Base and cap.
  [[nodiscard]] Mesh mesh() const;
  /// Where a button sits on the base, with its y pointing out.
  [[nodiscard]] mat4 buttonSeat() const;
};

Material finishMaterial(Finish finish);

}  // namespace glowroom
