// The effect interface: all that the program knows of an effect. nodes/ implements it, once for each.
//
// An EffectType is the kind of effect, and holds no state. An EffectInstance is one node's simulation. A Pose is what
// that hands to the type's EffectRenderer for one frame. The pure virtual hooks are required; the rest are optional.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/ticks.hpp"
#include "glowroom/scene/graph.hpp"
#include "glowroom/scene/render_scene.hpp"
#include "glowroom/scene/resources.hpp"

namespace glowroom {

// The layers above define these, so the world needs neither GL nor ImGui.
class Context;
class EffectPanel;
class EffectRenderer;
struct BenchSuite;

/// All that it takes to draw an effect at one instant, in a type that only that effect knows.
using Pose = std::any;

/// Part of the way from one pose to another, as `t` goes from 0 to 1: one picture, and not two overlaid.
using PoseBlend = std::function<Pose(const Pose& from, const Pose& to, float t)>;

/// What an effect is set up from.
struct EffectInputs {
  const Node& node;
  const Scene& scene;
  const Resources& resources;
  std::uint32_t seed;
};

/// One node's effect as time passes. Points and rays are in the node's own space.
class EffectInstance {
 public:
  virtual ~EffectInstance() = default;

  /// Rewinding and loops keep copies of the whole simulation.
  [[nodiscard]] virtual std::unique_ptr<EffectInstance> clone() const = 0;
  /// Follows every edit of the scene, and keeps its state.
  virtual void configure(const EffectInputs& inputs) = 0;
  /// The result must not depend on the size of the steps. `realTicks` go on while the simulation is paused.
  virtual void advance(Ticks ticks, Ticks realTicks) = 0;
  [[nodiscard]] virtual Pose pose() const = 0;

  /// True while real time alone changes its pose.
  [[nodiscard]] virtual bool fading() const { return false; }

  // Picking and dragging: see Gesture.
  [[nodiscard]] virtual std::optional<float> intersect(const Ray& /*ray*/) const { return std::nullopt; }
  virtual void strokeTo(vec3 /*point*/, bool /*palm*/) {}
  virtual void endStroke() {}
  virtual void stir(vec3 /*point*/, vec3 /*motion*/) {}
  /// The user breathes on a point until this is called with none.
  virtual void breathe(std::optional<vec3> /*point*/) {}

  /// `key` is that of one of its type's actions.
  virtual void act(std::string_view /*key*/, float /*amount*/) {}

  // Seamless loops: see Loop. `later` is a copy of this instance, one lap on.
  virtual void startLap(const EffectInstance& /*later*/) {}
  /// Called half way through the blend. With none, the effect jumps where the loop joins.
  [[nodiscard]] virtual PoseBlend loopBlend(const EffectInstance& /*later*/) const { return {}; }
};

/// What a drag on an effect does. A stroke follows the pointer's whole path; a stir pushes where it is.
enum class Gesture { None, Stroke, Stir };

/// How the camera shows a node by itself.
enum class Framing { Box, Round, FaceOn };

/// Something that an event can ask of an effect. In a file it is `key = "node"` or, if it takes an amount,
/// `key = amount` with the node under the type's noun.
struct EffectAction {
  std::string_view key;
  std::string_view label{};  ///< of its button in the panel; empty for none
  std::string_view help{};
  std::optional<Range> amount{};
};

/// A step on the way to an effect's picture, for --show.
struct DebugView {
  std::string_view name;
  bool fillsFrame = false;  ///< one node covers the whole picture; otherwise each is drawn in its place, on black
  bool isLight = false;     ///< to be encoded as sRGB; other values are shown as they are
};

struct EffectTraits {
  std::string_view title;      ///< of its tab
  std::string_view usualNode;  ///< in the default room: the one that is meant when none is named
  Gesture gesture = Gesture::None;
  Framing framing = Framing::Box;
  bool rendererPerNode = false;  ///< its renderer keeps something of one node from frame to frame
  std::span<const EffectAction> actions{};
  std::span<const DebugView> debugViews{};
};

/// The solid part of an effect, which is lit and drawn with the room.
struct EffectBody {
  std::vector<float> recipe;  ///< all that the mesh depends on: it is made again only when this changes
  std::function<Mesh()> makeMesh;
  Material material;
};

/// What an effect adds to the still part of the scene.
struct Fixtures {
  std::optional<EffectBody> body{};
  std::optional<Emitter> emitter{};
  std::optional<Opening> opening{};
};

/// The light that an Emitter gives in one frame.
struct Emission {
  /// Something inside the emitter that tints the light going one way.
  struct Shadow {
    vec3 direction;
    float sharpness;
    float strength;
  };

  vec3 color{0};
  float warmth = 0;  ///< 1 for a source that heats what is near it
  std::vector<Shadow> shadows{};
  vec3 shadowTint{1};
  float caustics = 0;  ///< how strongly its light is folded into veins, which the shadows push about
};

class EffectType {
 public:
  explicit EffectType(const EffectTraits& traits) : traits(traits) {}
  virtual ~EffectType() = default;

  [[nodiscard]] virtual std::unique_ptr<EffectInstance> start(const EffectInputs& inputs) const = 0;
  /// Of all that it draws, in the node's space.
  [[nodiscard]] virtual Bounds bounds(const Node& node) const = 0;
  [[nodiscard]] virtual std::unique_ptr<EffectRenderer> makeRenderer(Context& context) const = 0;
  /// A plain EffectPanel shows the actions and the parameters.
  [[nodiscard]] virtual std::unique_ptr<EffectPanel> makePanel(const NodeType& type) const = 0;

  [[nodiscard]] virtual Fixtures fixtures(const Node& /*node*/, const mat4& /*worldFromNode*/) const { return {}; }
  /// Asked only of an effect that has an emitter.
  [[nodiscard]] virtual Emission emission(const Pose& /*pose*/, const mat4& /*worldFromNode*/) const { return {}; }

  /// Where a button that is its child sits, with its y pointing out, and what pushing that changes.
  [[nodiscard]] virtual mat4 buttonSeat(const Node& /*node*/) const { return glm::identity<mat4>(); }
  [[nodiscard]] virtual Patch pushButton(const Node& /*node*/, const Scene& /*scene*/) const { return {}; }

  /// Of the track that a stroke would leave.
  [[nodiscard]] virtual float strokeRadius(const Node& /*node*/, bool /*palm*/) const { return 0; }
  /// Sets up a node that the user has just added, to stand on a surface at `spot`.
  [[nodiscard]] virtual Patch standAt(const std::string& name, vec3 spot, const Scene& /*scene*/) const {
    return {{name, "position", spot}};
  }
  virtual void addBenchmarks(BenchSuite& /*suite*/) const {}

  const EffectTraits traits;
};

/// The types of node that are effects.
inline std::vector<const NodeType*> effectTypes() {
  std::vector<const NodeType*> types;
  for (const NodeType& type : nodeTypes()) {
    if (type.effect != nullptr) types.push_back(&type);
  }
  return types;
}

}  // namespace glowroom
