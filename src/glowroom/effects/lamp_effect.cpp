#include "glowroom/effects/lamp_effect.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/effects/lamp/tiled_trace.hpp"
#include "glowroom/effects/lamp/wax_grid.hpp"
#include "glowroom/gl/state_guard.hpp"

namespace glowroom {
namespace {

constexpr int kProxySides = 24;

/// A buffer that shaders read as a row of texels.
class TexelBuffer {
 public:
  TexelBuffer(std::string_view label, GLenum format) : buffer_(label) {
    GLuint id = 0;
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &id);
    texture_ = gl::Object(GL_TEXTURE, id, label);
    buffer_.upload(std::array<vec4, 1>{});
    glTextureBuffer(id, format, buffer_.id());
  }

  [[nodiscard]] const gl::Buffer& buffer() const { return buffer_; }
  [[nodiscard]] GLuint texture() const { return texture_.id(); }

 private:
  gl::Buffer buffer_;
  gl::Object texture_;
};

/// One lamp as one camera sees it.
struct Shot {
  const Frame& frame;
  const LampPose& pose;
  const LampParams& params;
  const Vessel vessel;
  const mat4 worldFromLamp;
  const vec3 eyeLocal;

  [[nodiscard]] bool eyeInside() const {
    return eyeLocal.y > Vessel::kBottom && eyeLocal.y < Vessel::kTop &&
           std::hypot(eyeLocal.x, eyeLocal.z) < 1.01F * vessel.radiusAt(eyeLocal.y) + 2e-4F;
  }
};

/// Of a polygon round a circle.
float proxyRadius(float radius) { return radius / std::cos(kPi / kProxySides) + 1e-4F; }

/// A convex hull just outside the glass, closed at both ends.
std::vector<vec4> proxyProfile(const Vessel& vessel) {
  std::vector<vec4> rings{{0, Vessel::kBottom, 0, 0}};
  for (const vec2 point : vessel.profile()) rings.emplace_back(proxyRadius(point.x), point.y, 0, 0);
  rings.emplace_back(0, Vessel::kTop, 0, 0);
  return rings;
}

}  // namespace

class LampEffect::Passes {
 public:
  explicit Passes(gl::Device& device) : device_(device) {}

  void draw(const Shot& shot, const Surroundings& surroundings, LampView view) {
    const float radius = proxyRadius(shot.vessel.widest());
    const Bounds proxy{{-radius, Vessel::kBottom, -radius}, {radius, Vessel::kTop, radius}};
    const ivec4 region = screenRegion(shot.frame.size, proxy, shot.frame.clipFromWorld() * shot.worldFromLamp);
    if (region.x >= region.z) return;
    const gl::StateGuard guard;
    glEnable(GL_DEPTH_CLAMP);  // so that the near plane cannot cut the proxy open

    device_.timers.startPass("lamp");
    const bool fast = shot.params.tracer == Tracer::Fast;
    const bool physical = shot.params.look == Look::Physical;
    const Reduced backdrop = physical && view == LampView::Final ? copyBackdrop(shot, region) : Reduced{};
    uploadWax(shot, fast);

    std::string defines = fast ? "FAST" : "";
    if (grid_.spheres) defines += " SPHERES";
    if (physical) defines += " PHYSICAL";
    const auto setWax = [&](const gl::Program& program) {
      setField(program, shot);
      setLight(program, shot.pose, surroundings);
    };
    const bool surveyed = fast && view == LampView::Final;
    if (surveyed) tiledTrace_.draw(device_, region, defines, setWax);
    if (shot.params.tracer == Tracer::Exact) defines += " EXACT";

    device_.timers.startPass("lamp");
    const gl::Depth depth = shot.eyeInside() ? gl::Depth::Off : gl::Depth::Test;
    if (view == LampView::Final) {
      defines += compositor_.begin(device_, shot.frame, depth);
    } else {
      compositor_.beginBlended(device_, shot.frame, depth);
      defines += " INSPECT";
    }
    const gl::Program& program =
        device_.use({"lamp/proxy.vert", physical ? "lamp/physical.frag" : "lamp/classic.frag", defines});
    setWax(program);
    if (surveyed) tiledTrace_.bind(device_, program);
    program.set("uView", static_cast<int>(view));
    if (physical) {
      setPhysical(program, shot, surroundings, backdrop);
    } else {
      setClassic(program, shot.params);
    }
    drawProxy(program, shot);
  }

 private:
  /// What the bottle refracts: the rows that it covers and some more, without the things in front of it.
  Reduced copyBackdrop(const Shot& shot, ivec4 region) {
    const Frame& frame = shot.frame;
    const mat4 facingEye =
        glm::translate(mat4(1), transformPoint(frame.view * shot.worldFromLamp, shot.vessel.bounds().centre()));
    const int margin = (region.w - region.y) / 4;
    const int reach = 2 * (region.z - region.x);
    backdropRegion_ =
        glm::clamp(region + ivec4(-reach, -margin, reach, margin), ivec4(0), ivec4(frame.size, frame.size));
    return backdrop_.draw(device_, {frame.color, frame.size}, 2,
                          Cutoff::atPlane(frame.nearestDepth(), frame.size, frame.projection * facingEye),
                          backdropRegion_);
  }

  void uploadWax(const Shot& shot, bool fast) {
    grid_.pack(shot.pose);
    if (!fast) {
      // Every pixel reads the same shape at the same time, and for that a uniform block is quickest.
      std::vector<vec4> block = grid_.texels;
      block.resize(WaxGrid::kMaxTexels);
      shapes_.buffer().upload(block);
      glBindBufferBase(GL_UNIFORM_BUFFER, 0, shapes_.buffer().id());
      return;
    }
    grid_.cull(shot.vessel.bounds(), shot.params.blend());
    shapes_.buffer().upload(grid_.texels);
    cells_.buffer().upload(grid_.cells);
    lists_.buffer().upload(grid_.lists);
    device_.bind(0, shapes_.texture());
    device_.bind(1, cells_.texture());
    device_.bind(2, lists_.texture());
  }

  void setField(const gl::Program& program, const Shot& shot) const {
    const LampParams& params = shot.params;
    const Frame& frame = shot.frame;
    // From (x, y, 1) in pixels to a direction in the lamp's space.
    const vec2 perPixel = 2.0F / (vec2(frame.size) * vec2(frame.projection[0][0], frame.projection[1][1]));
    const vec2 corner = (vec2(frame.projection[2]) - 1.0F) * perPixel * vec2(frame.size) / 2.0F;
    const mat3 viewFromPixel(perPixel.x, 0, 0, 0, perPixel.y, 0, corner.x, corner.y, -1);
    const bool exact = params.tracer == Tracer::Exact;
    const Bounds box = shot.vessel.bounds();
    program.set("uEye", shot.eyeLocal)
        .set("uEyeInside", shot.eyeInside() ? 1 : 0)
        .set("uGapToBottle", glm::distance(shot.eyeLocal, glm::clamp(shot.eyeLocal, box.min, box.max)))
        .set("uRayFromPixel", mat3(glm::inverse(frame.view * shot.worldFromLamp)) * viewFromPixel)
        .set("uPixelAngle", frame.pixelAngle())
        .set("uUpperCone", shot.vessel.upperCone)
        .set("uLowerCone", shot.vessel.lowerCone)
        .set("uHeights", vec3(Vessel::kBottom, Vessel::kTop, Vessel::kLiquidTop))
        .set("uWaxBlend", blendPair(params.blend()))
        .set("uConeBlend", blendPair(shot.vessel.blend))
        .set("uVesselBlend", blendPair(params.vesselBlend))
        .set("uShapeCount", grid_.shapeCount())
        .set("uMaxSteps", exact ? 4000 : params.steps)
        .set("uThreshold", exact ? 2e-7F : params.threshold)
        .set("uMaxDistance", params.maxDistance)
        .set("uGridFromLamp", vec4(-grid_.origin, 1) / std::max(grid_.cellSize, 1e-9F))
        .set("uGridSize", grid_.size)
        .set("uCellSize", grid_.cellSize)
        .set("uBoldness", boldness(params))
        .set("uClearance", grid_.reach - (0.8F - 0.2F * boldness(params)) * params.blend());
  }

  /// Long steps could pass right through a small shape, and would miss the near passes that the physical look shades.
  [[nodiscard]] float boldness(const LampParams& params) const {
    if (params.look == Look::Physical) return 0.6F;
    return std::clamp(2 * grid_.smallestRadius / std::max(params.blend(), 1e-6F), 1.0F, 2.0F);
  }

  static vec2 blendPair(float width) { return {std::max(width, 1e-6F), 0.5F / std::max(width, 1e-6F)}; }

  static void setLight(const gl::Program& program, const LampPose& pose, const Surroundings& surroundings) {
    const float liquid = pose.params->liquid ? 1 : 0;
    program.set("uBase", pose.palette.base)
        .set("uOuter", pose.palette.outer)
        .set("uLiquidTop", pose.palette.liquidTop * vec4(1, 1, 1, liquid))
        .set("uLiquidBottom", pose.palette.liquidBottom * vec4(1, 1, 1, liquid))
        .set("uGlow", pose.params->glow * pose.power)
        .set("uDensity", pose.params->density)
        .set("uMelt", pose.melt)
        .set("uAmbient", surroundings.ambient);
  }

  static void setClassic(const gl::Program& program, const LampParams& params) {
    program.set("uLightHeight", params.lightHeight)
        .set("uHeightScale", params.heightScale)
        .set("uHeightWeight", params.heightWeight)
        .set("uEdges",
             vec2(params.edge0, std::abs(params.edge1 - params.edge0) < 1e-5F ? params.edge0 + 1e-5F : params.edge1))
        .set("uRimPower", params.rimPower);
  }

  void setPhysical(const gl::Program& program, const Shot& shot, const Surroundings& surroundings,
                   const Reduced& backdrop) const {
    const vec2 uvPerPixel = backdrop.texture != 0 ? backdrop.uvPerPixel() : vec2(0);
    program.set("uBottleRadius", shot.vessel.radiusAt(Vessel::kBottom))
        .set("uBubbles", shot.pose.bubbles)
        .set("uBubbleCount", static_cast<int>(shot.pose.bubbles.size()))
        .set("uWorldFromLamp", mat3(shot.worldFromLamp))
        .set("uHasReflections", surroundings.reflections != 0 ? 1 : 0)
        .set("uBackdropScale", vec2(shot.frame.size) * uvPerPixel)
        .set("uBackdropRegion", vec4(backdropRegion_ + ivec4(1, 1, -1, -1)) * vec4(uvPerPixel, uvPerPixel));
    device_.bind(4, backdrop.texture, gl::Sampling::Linear);
    device_.bind(5, surroundings.reflections, gl::Sampling::Mipmapped);
  }

  void drawProxy(const gl::Program& program, const Shot& shot) const {
    gl::cullBackFaces((glm::determinant(shot.frame.view * shot.worldFromLamp) < 0) != shot.eyeInside());
    const std::vector<vec4> outline = proxyProfile(shot.vessel);
    program.set("uClipFromLamp", shot.frame.clipFromWorld() * shot.worldFromLamp)
        .set("uOutline", outline)
        .set("uSides", kProxySides);
    device_.draw(GL_TRIANGLE_STRIP, 2 * (kProxySides + 1), static_cast<int>(outline.size()) - 1);
  }

  gl::Device& device_;
  WaxGrid grid_;
  TexelBuffer shapes_{"wax shapes", GL_RGBA32F};
  TexelBuffer cells_{"wax cells", GL_R32UI};
  TexelBuffer lists_{"wax lists", GL_R16UI};
  TiledTrace tiledTrace_;
  Compositor compositor_;
  Downsample backdrop_;
  ivec4 backdropRegion_{0};
};

LampEffect::LampEffect(Context& context) : passes_(std::make_unique<Passes>(context.device())) {}
LampEffect::~LampEffect() = default;

void LampEffect::draw(const Frame& frame, const LampPose& pose, const mat4& worldFromLamp,
                      const Surroundings& surroundings, LampView view) {
  const vec3 eyeLocal = transformPoint(glm::inverse(worldFromLamp), frame.eye());
  passes_->draw({frame, pose, *pose.params, Vessel(*pose.params), worldFromLamp, eyeLocal}, surroundings, view);
}

}  // namespace glowroom
