#include "glowroom/effects/steam_effect.hpp"

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/effects/steam/mask.hpp"
#include "glowroom/gl/state_guard.hpp"

namespace glowroom {
namespace {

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

/// How many pixels aside a bead looks, and how much more on a wet ridge: see steam/physical.frag.
float beadReach(const Shot& shot) { return 0.045F * shot.params.grain / shot.frame.pixelAngle(); }
constexpr float kMaxBeading = 4;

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
    if (view != SteamView::Final) {
      compositor_.beginBlended(device_, shot.frame, gl::Depth::Off);
      setPane(device_.useOnScreen("steam/inspect.frag").set("uView", static_cast<int>(view)), shot, blurred);
      device_.drawScreen();
      return;
    }

    std::string defines = compositor_.begin(device_, shot.frame, gl::Depth::Test);
    if (shot.reflection != nullptr) defines += " MIRROR";
    if (physical) {
      drawFog(shot, blurred, defines);
      if (!shot.pose.drops.empty()) drawDrops(shot, blurred);
      return;
    }
    if (shot.pose.growth >= 1 + shot.params.range) defines += " FULLY_GROWN";
    setPane(device_.use({"steam/pane.vert", "steam/classic.frag", defines}), shot, blurred);
    device_.draw(GL_TRIANGLE_STRIP, 4);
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
      device_.useOnScreen("steam/beads.frag");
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
    const int reach = static_cast<int>(kMaxBeading * beadReach(shot)) + 1;
    return shot.params.blurMethod == BlurMethod::Full
               ? blur_.fullSize(device_, source, sigma, cutoff)
               : blur_.reduced(device_, source, sigma, cutoff, grown(region, reach));
  }

  void bindTextures(const Shot& shot, const Reduced& blurred) const {
    device_.bind(0, gradient_.id(), gl::Sampling::Linear);
    device_.bind(1, mask_.texture(), gl::Sampling::Linear);
    device_.bind(2, blurred.texture, gl::Sampling::Linear);
    device_.bind(5, shot.reflection != nullptr ? shot.reflection->color : 0);
    device_.bind(3, film_.texture(), gl::Sampling::Linear);
    device_.bind(4, beads_.id(), gl::Sampling::Tiled);
  }

  void setPane(const gl::Program& program, const Shot& shot, const Reduced& blurred) const {
    const PaneParams& params = shot.params;
    const mat4 paneFromWorld = glm::inverse(shot.worldFromPane);
    std::vector<vec4> places;
    std::vector<vec4> colors;
    for (const Surroundings::Light& light : shot.surroundings.lights) {
      if (places.size() == Surroundings::kMaxLights) break;
      places.emplace_back(transformPoint(paneFromWorld, light.position), light.warmth);
      colors.emplace_back(light.color, 0);
    }
    program.set("uClipFromPane", shot.frame.clipFromWorld() * shot.worldFromPane)
        .set("uPaneSize", params.size)
        .set("uFrameSize", vec2(shot.frame.size))
        .set("uEye", transformPoint(paneFromWorld, shot.frame.eye()))
        .set("uPixelAngle", shot.frame.pixelAngle())
        .set("uGrowth", shot.pose.growth)
        .set("uPerRange", 1 / std::max(params.range, 1e-6F))
        .set("uClock", mask_.localClock(shot.pose.clock))
        .set("uBlurredPerPixel", blurred.uvPerPixel())
        .set("uGrain", params.grain)
        .set("uBeadReach", beadReach(shot))
        .set("uLightness", params.lightness)
        .set("uOldWriting", params.oldWriting)
        .set("uBreaths", shot.pose.breaths)
        .set("uBreathCount", static_cast<int>(shot.pose.breaths.size()))
        .set("uAmbient", shot.surroundings.ambient)
        .set("uLightPlaces", places)
        .set("uLightColors", colors)
        .set("uLightCount", static_cast<int>(places.size()));
  }

  void drawFog(const Shot& shot, const Reduced& blurred, const std::string& defines) {
    constexpr float kCellSize = 0.06F;
    const ivec2 cells = glm::clamp(ivec2(shot.params.size / kCellSize), 4, 96);
    setPane(device_.use({"steam/lit_pane.vert", "steam/physical.frag", defines}).set("uCells", cells), shot, blurred);
    device_.draw(GL_TRIANGLE_STRIP, 2 * (cells.x + 1), cells.y);
  }

  void drawDrops(const Shot& shot, const Reduced& blurred) {
    const std::string defines = compositor_.beginBlended(device_, shot.frame, gl::Depth::Test);
    const gl::Program& program = device_.use({"steam/drop.vert", "steam/drop.frag", defines});
    setPane(program, shot, blurred);
    program.set("uSharpPerPixel", blur_.sharp().uvPerPixel());
    device_.bind(5, blur_.sharp().texture, gl::Sampling::Linear);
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
  gl::VertexArray dropVertices_{"drops", drops_, {3, 3}, true};
};

SteamEffect::SteamEffect(Context& context) : passes_(std::make_unique<Passes>(context.device())) {}
SteamEffect::~SteamEffect() = default;

void SteamEffect::draw(const Frame& frame, const PanePose& pose, const mat4& worldFromPane,
                       const Surroundings& surroundings, SteamView view, const Frame* reflection) {
  passes_->draw({frame, pose, *pose.params, worldFromPane, surroundings, reflection}, view);
}

}  // namespace glowroom
