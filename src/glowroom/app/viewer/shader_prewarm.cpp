#include "glowroom/app/viewer/shader_prewarm.hpp"

#include "glowroom/app/cli/options.hpp"
#include "glowroom/render/renderer.hpp"

namespace glowroom {
namespace {

constexpr ivec2 kSize{64, 36};

// Each builds on those before. The most likely come first.
constexpr std::array kEdits{"window.look=classic",   "lamp.look=classic",   "window.growth=2",
                            "lamp.motion=keyframed", "lamp.look=physical",  "window.mirror=true",
                            "window.look=physical",  "window.mirror=false", "lamp.tracer=plain",
                            "lamp.motion=simulated", "lamp.tracer=fast",    "walnut.pattern=tiles",
                            "extra.type=light",      "extra.remove=true",   "extra.type=lava_lamp"};

class Rehearsal {
 public:
  Rehearsal(Context& context, std::stop_token stop) : context_(context), renderer_(context), stop_(std::move(stop)) {}

  void draw(const FrameSnapshot& snapshot, const char* show = kShowFinal, Quality quality = Quality::High) {
    for (const bool editing : {true, false}) {
      if (!stop_.stop_requested()) renderer_.draw(snapshot, unlit_, {kSize, show, quality, editing});
    }
  }

  void blurAtAnyWidth() {
    const Frame& frame = renderer_.frame();
    Blur blur;
    for (int step = 0; step < 60 && !stop_.stop_requested(); ++step) {
      for (const Cutoff cutoff : {Cutoff{}, Cutoff{frame.depth}})
        blur.reduced(context_.device(), {frame.color, frame.size}, 0.2F * std::pow(1.12F, ratio(step, 1)), cutoff);
    }
  }

  /// As if a picture and a model had been dropped on the window.
  void drawWithFiles(FrameSnapshot snapshot) {
    RenderScene renderScene = *snapshot.renderScene;
    renderScene.outsidePicture = std::make_shared<const Image>(Image{ivec2(1), {0, 0, 0, 0}, {}});
    const auto glass = std::make_shared<const ModelMaterial>(ModelMaterial{.transmission = 1});
    for (Drawable& drawable : renderScene.drawables) drawable.modelMaterial = glass;
    snapshot.renderScene = std::make_shared<const RenderScene>(std::move(renderScene));
    draw(snapshot);
  }

 private:
  Context& context_;
  Renderer renderer_;
  std::stop_token stop_;
  std::shared_ptr<const Lightmap> unlit_ = std::make_shared<const Lightmap>();
};

}  // namespace

void prewarmShaders(Context& context, const Scene& scene, const std::stop_token& stop) {
  const float aspect = ratio(kSize.x, kSize.y);
  Rehearsal rehearsal(context, stop);
  const World asOpened({scene, {}, {}}, aspect);
  rehearsal.draw(FrameSnapshot(asOpened));
  rehearsal.draw(FrameSnapshot(asOpened), kShowFinal, Quality::Medium);

  World room({defaultScene(), {}, {}}, aspect);
  room.simulation().at("window").strokeTo(vec3(0), false);
  rehearsal.draw(FrameSnapshot(room));
  rehearsal.blurAtAnyWidth();
  rehearsal.drawWithFiles(FrameSnapshot(room));
  for (const char* show : {"normals", "mask"}) rehearsal.draw(FrameSnapshot(room), show);
  for (const char* edit : kEdits) {
    room.handle(Event::set({parseAssignment(edit)}));
    rehearsal.draw(FrameSnapshot(room));
  }
}

ShaderPrewarm::ShaderPrewarm(const Scene& scene) {
  // A Context loads the GL functions that all threads call, so it is made on this one.
  std::unique_ptr<Context> context;
  spare_.use([&] { context = std::make_unique<Context>(Window::load); });
  job_ = std::async(std::launch::async, [this, scene, context = std::move(context)]() mutable {
    spare_.use([&] { prewarmShaders(*std::exchange(context, nullptr), scene, stop_.get_token()); });
  });
}

}  // namespace glowroom
