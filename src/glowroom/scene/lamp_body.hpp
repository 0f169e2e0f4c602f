// The metal parts of a lava lamp, which follow its bottle.
#pragma once

#include "glowroom/scene/mesh.hpp"
#include "glowroom/scene/node_params.hpp"
#include "glowroom/sim/lamp/vessel.hpp"

namespace glowroom {

/// All that the metal's shape depends on.
struct LampBody {
  explicit LampBody(const LampParams& params);

  Outline outline;
  float bottomRadius;
  float topRadius;
  bool operator==(const LampBody&) const = default;

  /// Base and cap.
  [[nodiscard]] Mesh mesh() const;
  /// Where a button sits on the base, with its y pointing out.
  [[nodiscard]] mat4 buttonSeat() const;
};

Mesh buttonMesh();
Material finishMaterial(Finish finish);

}  // namespace glowroom
