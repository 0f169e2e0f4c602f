#include "glowroom/effects/shimmer_effect.hpp"

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/effects/shimmer/shimmer_uniforms.hpp"
#include "glowroom/gl/state_guard.hpp"

namespace glowroom {

using namespace glsl::shimmer;

class ShimmerEffect::Passes {
 public:
  explicit Passes(gl::Device& device) : device_(device) {}

  void draw(const ShimmerShot& shot) {
    const ShimmerParams& params = shot.pose.params;
    if (shot.region.x >= shot.region.z || (params.vapour == 0 && params.refraction == 0)) return;
    const gl::StateGuard guard;
    device_.timers.startPass("shimmer");
    makeRoomFor(shot);
    device_.set(uShimmer, shimmerUniforms(shot, sums_.size(), behind_.size()));
    device_.bind(uDepth, shot.frame.nearestDepth());
    device_.bind(uEnvironment, shot.surroundings.reflections, gl::Sampling::Mipmapped);
    if (params.refraction > 0) copyBehind(shot);
    placeVertices();
    sumRibbons(shot);

    device_.use("shimmer/shimmer.frag", compositor_.begin(device_, shot.frame, gl::Depth::Test));
    device_.bind(uSums, sums_.id(), gl::Sampling::Linear);
    device_.bind(uBehind, behind_.id(), gl::Sampling::Linear);
    device_.draw(GL_TRIANGLE_STRIP, 2 * (LIGHT_CELLS + 1), LIGHT_CELLS);
  }

 private:
  /// With one more, which filtering reaches.
  static ivec2 texelsRead(const ShimmerShot& shot) { return shot.texels() + 1; }

  void makeRoomFor(const ShimmerShot& shot) {
    vertices_.ensure(GL_RGBA32F, {RIBBONS * RIBBON_COLUMNS, RIBBON_ROWS});
    sums_.ensure(GL_RGBA16F, grownToHold(sums_.size(), texelsRead(shot)));
    const ivec4 copied = shot.copied();
    behind_.ensure(formatOf(shot.frame.color) == gl::kPackedColor ? gl::kPackedColor : GL_RGBA16F,
                   grownToHold(behind_.size(), ivec2(copied.z, copied.w) - ivec2(copied)));
  }

  /// A shader may read only its own pixel of the frame that it draws into, and refraction needs others.
  void copyBehind(const ShimmerShot& shot) {
    const ivec4 from = shot.copied();
    frame_.attach({shot.frame.color});
    device_.beginPass(behind_);
    glBlitNamedFramebuffer(frame_.id(), behind_.framebuffer().id(), from.x, from.y, from.z, from.w, 0, 0,
                           from.z - from.x, from.w - from.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }

  void placeVertices() {
    device_.beginPass(vertices_);
    device_.use("shimmer/plume.frag");
    device_.drawScreen();
  }

  void sumRibbons(const ShimmerShot& shot) {
    const ivec4 region(0, 0, texelsRead(shot));
    device_.clear(sums_.framebuffer(), region);
    device_.beginPass(sums_, {.blend = gl::Blend::Add, .region = region});
    device_.use("shimmer/ribbon.frag");
    device_.bind(uVertices, vertices_.id());
    device_.draw(GL_TRIANGLE_STRIP, 2 * RIBBON_ROWS, RIBBONS * (RIBBON_COLUMNS - 1));
  }

  gl::Device& device_;
  gl::Target vertices_{"shimmer vertices"};
  gl::Target sums_{"shimmer sums"};
  gl::Target behind_{"behind the shimmer"};
  gl::Framebuffer frame_{"frame"};
  Compositor compositor_;
};

ShimmerEffect::ShimmerEffect(Context& context) : passes_(std::make_unique<Passes>(context.device())) {}
ShimmerEffect::~ShimmerEffect() = default;

void ShimmerEffect::draw(const Frame& frame, const ShimmerPose& pose, const mat4& worldFromShimmer,
                         const Surroundings& surroundings, ShimmerView view) {
  passes_->draw({frame, pose, worldFromShimmer, surroundings, view});
}

}  // namespace glowroom
