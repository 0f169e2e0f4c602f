#include "glowroom/nodes/lamp/lamp_node.hpp"

#include "glowroom/effects/lamp_effect.hpp"
#include "glowroom/nodes/lamp/lamp_bench.hpp"
#include "glowroom/nodes/lamp/lamp_body.hpp"
#include "glowroom/nodes/lamp/lamp_light.hpp"
#include "glowroom/nodes/lamp/lamp_panel.hpp"
#include "glowroom/render/effect_renderer.hpp"

namespace glowroom {
namespace {

/// In the order of LampView.
constexpr std::array kDebugViews{DebugView{"normals"}, DebugView{"steps"}, DebugView{"thickness"}};

const LampParams& paramsOf(const Node& node) { return *node.as<LampParams>(); }
const LampPose& poseOf(const Pose& pose) { return std::any_cast<const LampPose&>(pose); }
Scheme schemeOf(const EffectInputs& inputs) { return inputs.scene.bodyOr<Scheme>(paramsOf(inputs.node).scheme); }

struct LampInstance : EffectInstance {
  explicit LampInstance(const EffectInputs& inputs) : lamp(paramsOf(inputs.node), schemeOf(inputs), inputs.seed) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> clone() const override { return std::make_unique<LampInstance>(*this); }
  void configure(const EffectInputs& inputs) override { lamp.configure(paramsOf(inputs.node), schemeOf(inputs)); }
  void advance(Ticks ticks, Ticks realTicks) override { lamp.advance(ticks, realTicks); }
  [[nodiscard]] Pose pose() const override { return lamp.pose(); }
  [[nodiscard]] bool fading() const override { return lamp.fading(); }

  [[nodiscard]] std::optional<float> intersect(const Ray& ray) const override { return lamp.vessel().intersect(ray); }
  void stir(vec3 point, vec3 motion) override { lamp.stir(point, motion); }
  void act(std::string_view /*key*/, float seconds) override { lamp.setKeyframeSeconds(seconds); }

  [[nodiscard]] PoseBlend loopBlend(const EffectInstance& later) const override {
    return [pairing = lamp.pose().pairWith(poseOf(later.pose()))](const Pose& from, const Pose& to, float t) -> Pose {
      return poseOf(to).morphedFrom(poseOf(from), pairing, t);
    };
  }

  Lamp lamp;
};

struct LampRenderer : EffectRenderer {
  explicit LampRenderer(Context& context) : effect(context) {}

  void draw(const EffectDraw& draw) override {
    effect.draw(draw.frame, poseOf(draw.pose), draw.worldFromEffect, draw.surroundings,
                static_cast<LampView>(draw.view));
  }

  LampEffect effect;
};

struct LampType : EffectType {
  LampType()
      : EffectType({.title = "Lamp",
                    .usualNode = "lamp",
                    .gesture = Gesture::Stir,
                    .framing = Framing::Round,
                    .actions = {&kKeyframeTimeAction, 1},
                    .debugViews = kDebugViews}) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> start(const EffectInputs& inputs) const override {
    return std::make_unique<LampInstance>(inputs);
  }
  [[nodiscard]] Bounds bounds(const Node& node) const override { return Vessel(paramsOf(node)).bounds(); }
  [[nodiscard]] std::unique_ptr<EffectRenderer> makeRenderer(Context& context) const override {
    return std::make_unique<LampRenderer>(context);
  }
  [[nodiscard]] std::unique_ptr<EffectPanel> makePanel(const NodeType& type) const override {
    return std::make_unique<LampPanel>(type);
  }

  [[nodiscard]] Fixtures fixtures(const Node& node, const mat4& worldFromNode) const override {
    const LampBody body(paramsOf(node));
    return {.body = EffectBody{{static_cast<float>(body.outline), body.bottomRadius, body.topRadius},
                               [body] { return body.mesh(); },
                               finishMaterial(paramsOf(node).finish)},
            .emitter = lampEmitter(node.name, 0.5F * (body.bottomRadius + body.topRadius), worldFromNode)};
  }
  [[nodiscard]] Emission emission(const Pose& pose, const mat4& worldFromNode) const override {
    return lampEmission(poseOf(pose), worldFromNode);
  }

  [[nodiscard]] mat4 buttonSeat(const Node& node) const override { return LampBody(paramsOf(node)).buttonSeat(); }
  [[nodiscard]] Patch pushButton(const Node& node, const Scene& scene) const override {
    const std::vector<std::string> schemes = scene.namesOfType("scheme");
    const std::size_t current = std::ranges::find(schemes, paramsOf(node).scheme) - schemes.begin();
    return {{node.name, "scheme", schemes[(current + 1) % schemes.size()]}};
  }

  [[nodiscard]] Patch standAt(const std::string& name, vec3 spot, const Scene& scene) const override {
    const std::string button = scene.freeName(name + "_button");
    return {{name, "position", spot}, {button, "type", std::string("button")}, {button, "parent", name}};
  }
  void addBenchmarks(BenchSuite& suite) const override { addLampBenchmarks(suite); }
};

}  // namespace

NodeType lampNodeType() {
  static const LampType kType;
  return {.name = "lava_lamp",
          .help = "A lava lamp with its base and cap",
          .defaults = Body(LampParams{}),
          .params = kLampParams,
          .noun = "lamp",
          .limit = limits::kEmitters,
          .effect = &kType};
}

NodeType schemeNodeType() {
  return {.name = "scheme",
          .help = "A lava lamp's colours",
          .defaults = Body(Scheme{}),
          .params = kSchemeParams,
          .placed = false};
}

const Lamp& lampIn(const Simulation& simulation, const std::string& node) {
  return dynamic_cast<const LampInstance&>(simulation.at(node)).lamp;
}

}  // namespace glowroom
