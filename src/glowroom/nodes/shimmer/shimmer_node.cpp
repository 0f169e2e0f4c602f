#include "glowroom/nodes/shimmer/shimmer_node.hpp"

#include "glowroom/effects/shimmer_effect.hpp"
#include "glowroom/render/bench/suite.hpp"
#include "glowroom/render/effect_renderer.hpp"
#include "glowroom/ui/effect_panel.hpp"

namespace glowroom {
namespace {

constexpr std::size_t kMaxShimmers = 64;

/// In the order of ShimmerView.
constexpr std::array kDebugViews{DebugView{"vapour"}, DebugView{"deflection"}};

const ShimmerParams& paramsOf(const Node& node) { return *node.as<ShimmerParams>(); }
const ShimmerPose& poseOf(const Pose& pose) { return std::any_cast<const ShimmerPose&>(pose); }

/// It has no intersect(), so the pointer passes through it to the glass behind.
struct ShimmerInstance : EffectInstance {
  explicit ShimmerInstance(const EffectInputs& inputs) : shimmer(paramsOf(inputs.node), inputs.seed) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> clone() const override {
    return std::make_unique<ShimmerInstance>(*this);
  }
  void configure(const EffectInputs& inputs) override { shimmer.configure(paramsOf(inputs.node)); }
  void advance(Ticks ticks, Ticks /*realTicks*/) override { shimmer.advance(ticks); }
  [[nodiscard]] Pose pose() const override { return shimmer.pose(); }

  [[nodiscard]] PoseBlend loopBlend(const EffectInstance& /*later*/) const override {
    return [](const Pose& from, const Pose& to, float t) -> Pose { return poseOf(to).morphedFrom(poseOf(from), t); };
  }

  Shimmer shimmer;
};

struct ShimmerRenderer : EffectRenderer {
  explicit ShimmerRenderer(Context& context) : effect(context) {}

  void draw(const EffectDraw& draw) override {
    effect.draw(draw.frame, poseOf(draw.pose), draw.worldFromEffect, draw.surroundings,
                static_cast<ShimmerView>(draw.view));
  }

  ShimmerEffect effect;
};

struct ShimmerType : EffectType {
  ShimmerType()
      : EffectType(
            {.title = "Shimmer", .usualNode = "mug_vapour", .framing = Framing::Round, .debugViews = kDebugViews}) {}

  [[nodiscard]] std::unique_ptr<EffectInstance> start(const EffectInputs& inputs) const override {
    return std::make_unique<ShimmerInstance>(inputs);
  }
  [[nodiscard]] Bounds bounds(const Node& node) const override { return Plume::bounds(paramsOf(node)); }
  [[nodiscard]] std::unique_ptr<EffectRenderer> makeRenderer(Context& context) const override {
    return std::make_unique<ShimmerRenderer>(context);
  }
  [[nodiscard]] std::unique_ptr<EffectPanel> makePanel(const NodeType& type) const override {
    return std::make_unique<EffectPanel>(type);
  }

  void addBenchmarks(BenchSuite& suite) const override {
    suite.scenarios.push_back({"stress-shimmer", {"display.camera=mug_vapour"}});
  }
};

}  // namespace

NodeType shimmerNodeType() {
  static const ShimmerType kType;
  return {.name = "shimmer",
          .help = "A column of rising hot air, with or without visible vapour",
          .defaults = Body(ShimmerParams{}),
          .params = kShimmerParams,
          .limit = kMaxShimmers,
          .effect = &kType};
}

}  // namespace glowroom
