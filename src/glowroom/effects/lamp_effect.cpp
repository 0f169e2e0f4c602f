#include "glowroom/effects/lamp_effect.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/effects/lamp/tiled_trace.hpp"
#include "glowroom/gl/state_guard.hpp"
#include "lamp/all_shapes.h"

namespace glowroom {

using namespace glsl::lamp;

class LampEffect::Passes {
 public:
  explicit Passes(gl::Device& device) : device_(device) {}

  void draw(const LampShot& shot) {
    const ivec4 region = shot.region();
    if (region.x >= region.z) return;
    const gl::StateGuard guard;
    glEnable(GL_DEPTH_CLAMP);  // so that the near plane cannot cut the proxy open

    device_.timers.startPass("lamp");
    const bool refracts = shot.params.look == Look::Physical && shot.view == LampView::Final;
    const Backdrop backdrop = refracts ? copyBackdrop(shot, region) : Backdrop{};
    grid_.pack(shot.pose);
    device_.set(uLamp, lampUniforms(shot, backdrop, grid_.shapeCount()));
    device_.bind(uBackdrop, backdrop.picture.texture, gl::Sampling::Linear);
    device_.bind(uEnvironment, shot.surroundings.reflections, gl::Sampling::Mipmapped);
    shot.params.tracer == Tracer::Fast ? drawAccelerated(shot, region) : drawPlain(shot);
  }

 private:
  /// One pass, in which each pixel traces its own ray through every shape.
  void drawPlain(const LampShot& shot) {
    const auto shapes = std::make_unique<AllShapes>();
    glsl::fill(shapes->texels, grid_.texels);
    device_.set(uAllShapes, *shapes);
    drawProxy(shot, "lamp/", {{"SPHERES", grid_.spheres}, {"EXACT", shot.params.tracer == Tracer::Exact}});
  }

  void drawAccelerated(const LampShot& shot, ivec4 region) {
    grid_.cull(shot.vessel.bounds(), shot.params.blend());
    tiledTrace_.upload(device_, shot, grid_, region);
    if (shot.view == LampView::Final) tiledTrace_.trace(device_, shot.params.look, grid_.spheres);
    device_.timers.startPass("lamp");
    drawProxy(shot, "lamp/accelerated/", {{"SPHERES", grid_.spheres}});
  }

  /// Runs the shader in `folder` for the shot's look or debug view, on the bottle's pixels.
  void drawProxy(const LampShot& shot, const std::string& folder, const gl::Variant& variant) {
    const gl::Depth depth = shot.eyeInside() ? gl::Depth::Off : gl::Depth::Test;
    if (shot.view == LampView::Final) {
      const char* shader = shot.params.look == Look::Physical ? "physical.frag" : "classic.frag";
      device_.use(folder + shader, variant | compositor_.begin(device_, shot.frame, depth));
    } else {
      compositor_.beginBlended(device_, shot.frame, depth);
      device_.use(folder + "debug_view.frag", variant);
    }
    // From inside the hull, its far faces are the ones to draw.
    const bool mirrored = glm::determinant(shot.frame.view * shot.worldFromLamp) < 0;
    gl::cullBackFaces(shot.eyeInside() ? !mirrored : mirrored);
    device_.draw(GL_TRIANGLE_STRIP, 2 * (PROXY_SIDES + 1), static_cast<int>(shot.proxyRings().size()) - 1);
  }

  /// The rows that the bottle covers and some more, without the things in front of it.
  Backdrop copyBackdrop(const LampShot& shot, ivec4 region) {
    const Frame& frame = shot.frame;
    const vec3 centreInView = transformPoint(frame.view * shot.worldFromLamp, shot.vessel.bounds().centre());
    const Cutoff inFront =
        Cutoff::atPlane(frame.nearestDepth(), frame.size, glm::translate(frame.projection, centreInView));
    // The bottle is a lens that bends rays far to the sides, and a little up and down.
    const ivec2 reach(2 * (region.z - region.x), (region.w - region.y) / 4);
    const ivec4 copied = glm::clamp(region + ivec4(-reach, reach), ivec4(0), ivec4(frame.size, frame.size));
    constexpr int kToHalfSize = 2;
    return {backdrop_.draw(device_, {frame.color, frame.size}, kToHalfSize, inFront, copied), copied};
  }

  gl::Device& device_;
  WaxGrid grid_;
  TiledTrace tiledTrace_;
  Compositor compositor_;
  Downsample backdrop_;
};

LampEffect::LampEffect(Context& context) : passes_(std::make_unique<Passes>(context.device())) {}
LampEffect::~LampEffect() = default;

void LampEffect::draw(const Frame& frame, const LampPose& pose, const mat4& worldFromLamp,
                      const Surroundings& surroundings, LampView view) {
  passes_->draw({frame, pose, worldFromLamp, surroundings, view});
}

}  // namespace glowroom
