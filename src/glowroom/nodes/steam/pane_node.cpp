#include "glowroom/nodes/steam/pane_node.hpp"

#include "glowroom/effects/steam_effect.hpp"
#include "glowroom/nodes/steam/steam_bench.hpp"
#include "glowroom/render/effect_renderer.hpp"
#include "glowroom/ui/effect_panel.hpp"

namespace glowroom {
namespace {

constexpr std::array kActions{
    EffectAction{"steam_up", "Steam up", "Fog the whole pane again now"},
    EffectAction{"wipe_clean", "Wipe clean", "Clear the pane, and let it steam up from the start"},
    EffectAction{"clean_glass", "Clean glass", "Remove the film that makes old writing show"},
};

/// In the order of SteamView.
constexpr std::array kDebugViews{
    DebugView{.name = "gradient", .fillsFrame = true},
    DebugView{.name = "mask", .fillsFrame = true},
    DebugView{.name = "steam", .fillsFrame = true},
    DebugView{.name = "blur", .fillsFrame = true, .isLight = true},
};

const PaneParams& paramsOf(const Node& node) { return *node.as<PaneParams>(); }
const PanePose& poseOf(const Pose& pose) { return std::any_cast<const PanePose&>(pose); }

std::shared_ptr<const Image> gradientOf(const EffectInputs& inputs) {
  return inputs.resources.find<Image>({FileKind::Data, paramsOf(inputs.node).gradient});
}

struct PaneInstance : EffectInstance {
  explicit PaneInstance(const EffectInputs& inputs) : pane(paramsOf(inputs.node), gradientOf(inputs), inputs.seed) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> clone() const override { return std::make_unique<PaneInstance>(*this); }
  void configure(const EffectInputs& inputs) override { pane.configure(paramsOf(inputs.node), gradientOf(inputs)); }
  void advance(Ticks ticks, Ticks /*realTicks*/) override { pane.advance(ticks); }
  [[nodiscard]] Pose pose() const override { return pane.pose(); }

  [[nodiscard]] std::optional<float> intersect(const Ray& ray) const override {
    return intersectRectangle(ray, pane.params().size);
  }
  void strokeTo(vec3 point, bool palm) override { pane.wipeTo(point, palm); }
  void endStroke() override { pane.endStroke(); }
  void breathe(std::optional<vec3> point) override { pane.breathe(point ? std::optional(vec2(*point)) : std::nullopt); }

  void act(std::string_view key, float /*amount*/) override {
    if (key == "steam_up") pane.steamUp();
    if (key == "wipe_clean") pane.wipeClean();
    if (key == "clean_glass") pane.cleanGlass();
  }

  void startLap(const EffectInstance& later) override {
    pane.inheritStrokes(dynamic_cast<const PaneInstance&>(later).pane);
  }
  [[nodiscard]] PoseBlend loopBlend(const EffectInstance& /*later*/) const override {
    return [](const Pose& from, const Pose& to, float t) -> Pose {
      PanePose pose = poseOf(to);
      pose.morphFrom(poseOf(from), t);
      return pose;
    };
  }

  Pane pane;
};

struct PaneRenderer : EffectRenderer {
  explicit PaneRenderer(Context& context) : effect(context) {}

  void draw(const EffectDraw& draw) override {
    effect.draw(draw.frame, poseOf(draw.pose), draw.worldFromEffect, draw.surroundings,
                static_cast<SteamView>(draw.view), draw.reflection);
  }

  SteamEffect effect;
};

struct PaneType : EffectType {
  PaneType()
      : EffectType({.title = "Steam",
                    .usualNode = "window",
                    .gesture = Gesture::Stroke,
                    .framing = Framing::FaceOn,
                    .rendererPerNode = true,
                    .actions = kActions,
                    .debugViews = kDebugViews}) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> start(const EffectInputs& inputs) const override {
    return std::make_unique<PaneInstance>(inputs);
  }
  [[nodiscard]] Bounds bounds(const Node& node) const override { return Bounds::ofRectangle(paramsOf(node).size); }
  [[nodiscard]] std::unique_ptr<EffectRenderer> makeRenderer(Context& context) const override {
    return std::make_unique<PaneRenderer>(context);
  }
  [[nodiscard]] std::unique_ptr<EffectPanel> makePanel(const NodeType& type) const override {
    return std::make_unique<EffectPanel>(type);
  }

  [[nodiscard]] Fixtures fixtures(const Node& node, const mat4& worldFromNode) const override {
    return {.opening = Opening{node.name, worldFromNode, paramsOf(node).size, paramsOf(node).mirror}};
  }
  [[nodiscard]] float strokeRadius(const Node& node, bool palm) const override {
    return paramsOf(node).wipeRadius(palm);
  }
  [[nodiscard]] Patch standAt(const std::string& name, vec3 spot, const Scene& /*scene*/) const override {
    constexpr vec2 kSize{0.3F, 0.4F};
    return {{name, "position", spot + vec3(0, 0.5F * kSize.y, 0)}, {name, "size", kSize}};
  }
  void addBenchmarks(BenchSuite& suite) const override { addSteamBenchmarks(suite); }
};

}  // namespace

NodeType paneNodeType() {
  static const PaneType kType;
  return {.name = "pane",
          .help = "A steamed window or mirror",
          .defaults = Body(PaneParams{}),
          .params = kPaneParams,
          .limit = limits::kOpenings,
          .effect = &kType};
}

const Pane& paneIn(const Simulation& simulation, const std::string& node) {
  return dynamic_cast<const PaneInstance&>(simulation.at(node)).pane;
}

}  // namespace glowroom
