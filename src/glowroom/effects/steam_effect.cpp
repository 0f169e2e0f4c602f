#include "glowroom/effects/steam_effect.hpp"

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/effects/steam/mask.hpp"
#include "glowroom/gl/state_guard.hpp"
#include "steam/bindings.h"

namespace glowroom {
namespace {

using namespace glsl::steam;

static_assert(MAX_LIGHTS == Surroundings::kMaxLights && MAX_BREATHS == Pane::kMaxBreaths);
static_assert(VIEW_GRADIENT == static_cast<int>(SteamView::Gradient) &&
              VIEW_MASK == static_cast<int>(SteamView::Mask) && VIEW_STEAM == static_cast<int>(SteamView::Steam));

constexpr int kBeadTexels = 512;

/// One pane as one camera sees it.
struct Shot {
  const Frame& frame;
  const PanePose& pose;
  const PaneParams& params;
  const mat4 worldFromPane;
  const Surroundings& surroundings;
  const Frame* reflection;
};

/// How many pixels aside the rim of an ordinary bead looks.
float beadReach(const Shot& shot) {
  constexpr float kRadiansAtFullGrain = 0.045F;
  return kRadiansAtFullGrain * shot.params.grain / shot.frame.pixelAngle();
}

/// The light on the pane is worked out at the corners of this many cells.
ivec2 gridCells(const PaneParams& params) {
  constexpr float kCellSize = 0.06F;
  return glm::clamp(ivec2(params.size / kCellSize), 4, 96);
}

}  // namespace

class SteamEffect::Passes {
 public:
  explicit Passes(gl::Device& device) : device_(device) {}

  void draw(const Shot& shot, SteamView view) {
    const vec3 corner(0.5F * shot.params.size, 0);
    const ivec4 region =
        screenRegion(shot.frame.size, {-corner, corner}, shot.frame.clipFromWorld() * shot.worldFromPane);
    if (region.x >= region.z && view == SteamView::Final) return;
    const gl::StateGuard guard;

    const bool physical = shot.params.look == Look::Physical;
    device_.timers.startPass("mask");
    updateTextures(shot.pose, physical);
    device_.timers.startPass("blur");
    const Reduced blurred = blurBeyond(shot, view == SteamView::Final ? region : ivec4(0, 0, shot.frame.size));
    device_.timers.startPass("steam");
    bindTextures(shot, blurred);
    device_.set(uPane, uniformsFor(shot, blurred, view));
    if (view != SteamView::Final) return drawDebugView(shot);

    const gl::Variant variant =
        compositor_.begin(device_, shot.frame, gl::Depth::Test) | gl::Variant{{"MIRROR", shot.reflection != nullptr}};
    if (physical) {
      const ivec2 cells = gridCells(shot.params);
      device_.use("steam/physical.frag", variant);
      device_.draw(GL_TRIANGLE_STRIP, 2 * (cells.x + 1), cells.y);
      if (!shot.pose.drops.empty()) drawDrops(shot);
    } else {
      device_.use("steam/classic.frag",
                  variant | gl::Variant{{"FULLY_GROWN", shot.pose.growth >= 1 + shot.params.range}});
      device_.draw(GL_TRIANGLE_STRIP, 4);
    }
  }

 private:
  void updateTextures(const PanePose& pose, bool physical) {
    if (pose.gradient != uploaded_) {
      gradient_.ensure("gradient", {.format = GL_R16, .size = pose.gradient->size});
      gradient_.upload(GL_RED, GL_FLOAT, pose.gradient->values.data());
      uploaded_ = pose.gradient;
    }
    mask_.update(device_, pose.strokes, pose.params->size, pose.clock);
    if (!physical) return;
    film_.update(device_, pose.writing, pose.params->size, 0);
    if (beadsRevision_ != device_.shaders.revision()) {
      beadsRevision_ = device_.shaders.revision();
      beads_.ensure("beads", {.format = GL_RGBA8, .size = ivec2(kBeadTexels), .mipmaps = true});
      const gl::Framebuffer framebuffer("beads");
      framebuffer.attach({beads_.id()});
      device_.beginPass(framebuffer, beads_.size());
      device_.use("steam/beads.frag");
      device_.drawScreen();
      glGenerateTextureMipmap(beads_.id());
    }
  }

  /// Blurs what lies beyond the glass, and nothing in front of it, which would bleed into the steam.
  Reduced blurBeyond(const Shot& shot, ivec4 region) {
    const Frame& frame = shot.frame;
    const float sigma = std::tan(glm::radians(shot.params.blur)) / frame.pixelAngle();
    const bool mirror = shot.reflection != nullptr;
    const Reduced source{mirror ? shot.reflection->color : frame.color, frame.size};
    const Cutoff cutoff =
        mirror ? Cutoff{}
               : Cutoff::atPlane(frame.nearestDepth(), frame.size, frame.clipFromWorld() * shot.worldFromPane);
    const int reach = static_cast<int>(RIDGE_BEAD_HEIGHT * beadReach(shot)) + 1;
    return shot.params.blurMethod == BlurMethod::Full
               ? blur_.fullSize(device_, source, sigma, cutoff)
               : blur_.reduced(device_, source, sigma, cutoff, grown(region, reach));
  }

  void bindTextures(const Shot& shot, const Reduced& blurred) const {
    device_.bind(uGradient, gradient_.id(), gl::Sampling::Linear);
    device_.bind(uWipedAt, mask_.texture(), gl::Sampling::Linear);
    device_.bind(uFilm, film_.texture(), gl::Sampling::Linear);
    device_.bind(uBeads, beads_.id(), gl::Sampling::Tiled);
    device_.bind(uBlurred, blurred.texture, gl::Sampling::Linear);
    device_.bind(uSharp, blur_.sharp().texture, gl::Sampling::Linear);
    device_.bind(uReflection, shot.reflection != nullptr ? shot.reflection->color : 0);
  }

  [[nodiscard]] PaneUniforms uniformsFor(const Shot& shot, const Reduced& blurred, SteamView view) const {
    const PaneParams& params = shot.params;
    const mat4 paneFromWorld = glm::inverse(shot.worldFromPane);
    PaneUniforms uniforms{.steam = {.growth = shot.pose.growth,
                                    .invRange = 1 / std::max(params.range, 1e-6F),
                                    .clock = mask_.localClock(shot.pose.clock),
                                    .grain = params.grain,
                                    .lightness = params.lightness,
                                    .oldWriting = params.oldWriting,
                                    .ambient = shot.surroundings.ambient},
                          .clipFromPane = shot.frame.clipFromWorld() * shot.worldFromPane,
                          .eye = transformPoint(paneFromWorld, shot.frame.eye()),
                          .pixelAngle = shot.frame.pixelAngle(),
                          .size = params.size,
                          .frameSize = shot.frame.size,
                          .blurredUvPerPixel = blurred.uvPerPixel(),
                          .sharpUvPerPixel = blur_.sharp().uvPerPixel(),
                          .gridCells = gridCells(params),
                          .beadReach = beadReach(shot),
                          .debugView = static_cast<int>(view),
                          .lightCount = 0,
                          .breathCount = 0,
                          .lights = {},
                          .breaths = {}};
    uniforms.lightCount = glsl::fill(uniforms.lights, shot.surroundings.lights, [&](const Surroundings::Light& light) {
      return Light{transformPoint(paneFromWorld, light.position), light.warmth, light.color};
    });
    uniforms.breathCount = glsl::fill(uniforms.breaths, shot.pose.breaths);
    return uniforms;
  }

  void drawDebugView(const Shot& shot) {
    compositor_.beginBlended(device_, shot.frame, gl::Depth::Off);
    device_.use("steam/debug_view.frag");
    device_.drawScreen();
  }

  void drawDrops(const Shot& shot) {
    device_.use("steam/drop.frag", compositor_.beginBlended(device_, shot.frame, gl::Depth::Test));
    drops_.upload(shot.pose.drops);
    dropVertices_.bind();
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(shot.pose.drops.size()));
  }

  gl::Device& device_;
  std::shared_ptr<const Gradient> uploaded_;
  gl::Texture gradient_;
  gl::Texture beads_;
  int beadsRevision_ = -1;
  Mask mask_{Mask::Kind::Times};
  Mask film_{Mask::Kind::Film};
  Blur blur_;
  Compositor compositor_;
  gl::Buffer drops_{"drops"};
  gl::VertexArray dropVertices_{"drops", drops_, {2, 1, 1, 1, 1}, true};
};

SteamEffect::SteamEffect(Context& context) : passes_(std::make_unique<Passes>(context.device())) {}
SteamEffect::~SteamEffect() = default;

void SteamEffect::draw(const Frame& frame, const PanePose& pose, const mat4& worldFromPane,
                       const Surroundings& surroundings, SteamView view, const Frame* reflection) {
  passes_->draw({frame, pose, *pose.params, worldFromPane, surroundings, reflection}, view);
}

}  // namespace glowroom
