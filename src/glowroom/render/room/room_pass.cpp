#include "glowroom/render/room/room_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/random.hpp"
#include "glowroom/outdoors/sky.hpp"
#include "glowroom/render/room/model_uniforms.hpp"
#include "room/lighting.h"
#include "room/shape.h"

namespace glowroom {
namespace {

using namespace glsl::room;

static_assert(MAX_EMITTERS == limits::kEmitters && MAX_LIGHTS == limits::kLights);

constexpr int kReflectionTexels = 256;
constexpr float kSmallThing = 0.7F;
constexpr float kButtonTravel = 0.0022F;

/// A planar reflection is faint, so it leaves out the smallest things, and furniture that stands far from its surface,
/// unless that glows.
bool tooFaintFor(const View& view, const Drawable& drawable, const Bounds& bounds) {
  constexpr float kCrumb = 0.03F;
  constexpr float kFurniture = 1.5F;
  constexpr float kFarOff = 1;
  if (view.scale == 1) return false;
  const float size = largest(bounds.size());
  const bool glows = drawable.material.emission > 0 && drawable.mesh->mesh().bulbs.empty();  // bulbs are drawn apart
  const bool farOff = glm::dot(view.clipPlane, vec4(bounds.centre(), 1)) > kFarOff;
  return size < kCrumb || (size < kFurniture && farOff && !glows);
}

bool partOfEffect(const Drawable& drawable) {
  return drawable.role == Drawable::Role::EffectBody || drawable.role == Drawable::Role::Button;
}

/// The box that reflections are taken to lie on: as far each way as the nearest large surface.
Bounds boxAround(const RenderScene& renderScene, vec3 centre) {
  Bounds box;
  for (int side = 0; side < 6; ++side) {
    const Ray ray{centre, mat3(side < 3 ? 1.0F : -1.0F)[side % 3]};
    box.add(ray.at(renderScene.freeDistance(ray, 0, 4) + 0.002F));
  }
  return box;
}

}  // namespace

RoomPass::RoomPass(gl::Device& device)
    : device_(device),
      assets_(device),
      outside_(device),
      glare_(device),
      noReflections_("no reflections", {.format = gl::kPackedColor, .size = ivec2(1), .target = GL_TEXTURE_CUBE_MAP}),
      reflectionDepth_("reflection depth", {.format = GL_DEPTH_COMPONENT32F, .size = ivec2(kReflectionTexels)}) {
  noReflections_.clear(vec4(0));
  for (gl::Texture& layer : reflections_) {
    layer.ensure("reflections", {.format = device.sceneFormat(),
                                 .size = ivec2(kReflectionTexels),
                                 .target = GL_TEXTURE_CUBE_MAP,
                                 .mipmaps = true});
  }
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void RoomPass::update(const std::shared_ptr<const RenderScene>& renderScene, std::span<const Emission> emissions,
                      const std::shared_ptr<const Lightmap>& light) {
  device_.timers.startPass("relight");
  emitterMap_.update(device_, renderScene->emitters, emissions);
  if (renderScene == renderScene_ && light == light_ && shadersRevision_ == device_.shaders.revision()) return;
  renderScene_ = renderScene;
  light_ = light;
  shadersRevision_ = device_.shaders.revision();
  ++revision_;
  skyLight_ = glowroom::skyLight(*renderScene);
  reflectors_ = findReflectors(*renderScene);
  glare_.update(*renderScene);
  device_.timers.startPass("probe");
  assets_.update(*renderScene, light);
  captureReflections();
}

void RoomPass::captureReflections() {
  reflectionCentre_ = renderScene_->emitters.empty() ? vec3(0, 1.2F, 0.8F) : renderScene_->emitters.front().centre;
  reflectionBox_ = boxAround(*renderScene_, reflectionCentre_);
  for (int face = 0; face < 6; ++face) {
    // OpenGL's order and orientation of a cube's faces.
    const vec3 forward = mat3(face % 2 == 0 ? 1.0F : -1.0F)[face / 2];
    const vec3 up = forward.y == 0 ? vec3(0, -1, 0) : vec3(0, 0, forward.y);
    reflectionFramebuffer_.attach({reflections_[0].id(), reflections_[1].id()}, reflectionDepth_.id(), face);
    const View view{{.view = glm::lookAt(reflectionCentre_, reflectionCentre_ + forward, up)},
                    ivec2(kReflectionTexels)};
    draw(reflectionFramebuffer_, view, {}, Purpose::Reflections);
    // The six faces must agree on where a photo is, so it does not follow them.
    outside_.drawSharp(reflectionFramebuffer_, view, *renderScene_, assets_, std::nullopt, OutsideDetail::City);
  }
  for (const gl::Texture& layer : reflections_) glGenerateTextureMipmap(layer.id());
}

gl::Variant RoomPass::bindLighting(const View& view, Purpose purpose) {
  const bool forReflections = purpose == Purpose::Reflections;
  RoomUniforms uniforms{.clipFromWorld = view.clipFromWorld(),
                        .clipPlane = view.clipPlane,
                        .eye = view.lens.eye(),
                        .skyLight = skyLight_,
                        .probeCentre = reflectionCentre_,
                        .probeStrength = forReflections || view.scale > 1 ? 0.0F : 1.0F,
                        .probeMin = reflectionBox_.min,
                        .probeMax = reflectionBox_.max,
                        .emitters = {},
                        .lights = {}};
  glsl::fill(uniforms.emitters, renderScene_->emitters, [](const Emitter& emitter) {
    return RodLight{emitter.bottom, emitter.radius, emitter.top, emitter.strength};
  });
  const int lights = glsl::fill(uniforms.lights, renderScene_->lights, [](const PlacedLight& light) {
    return BallLight{light.position, light.radius, light.color};
  });
  device_.set(uRoom, uniforms);
  device_.bind(uSteadyProbe, (forReflections ? noReflections_ : reflections_[0]).id(), gl::Sampling::Mipmapped);
  device_.bind(uEmitterLitProbe, (forReflections ? noReflections_ : reflections_[1]).id(), gl::Sampling::Mipmapped);
  emitterMap_.bind(device_);
  return emitterMap_.variant() | gl::Variant{{"LIGHTS", lights}, {"DIRECT", purpose == Purpose::Direct}};
}

void RoomPass::draw(const gl::Framebuffer& framebuffer, const View& view, const ButtonStates& buttons, Purpose purpose,
                    std::span<const MirroredFace> faces) {
  const bool forReflections = purpose == Purpose::Reflections;
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::TestAndWrite, .region = view.region});
  glClear(GL_DEPTH_BUFFER_BIT);  // the sky fills whatever colour nothing else does

  // Small things first, from the top down, and then large ones from near to far, so that the depth test spares the
  // shading of what they hide.
  const vec3 from = view.lens.eye();
  std::vector<std::pair<float, const Drawable*>> seen;
  for (const Drawable& drawable : renderScene_->drawables) {
    if ((forReflections && partOfEffect(drawable)) ||
        !view.mayShow(drawable.mesh->mesh().bounds, drawable.worldFromMesh))
      continue;
    const Bounds bounds = drawable.bounds();
    const float gap = glm::distance(from, glm::clamp(from, bounds.min, bounds.max));
    if (tooFaintFor(view, drawable, bounds)) continue;
    seen.emplace_back(largest(bounds.size()) < kSmallThing ? -100 - bounds.max.y : gap, &drawable);
  }
  std::ranges::sort(seen);

  if (view.clipPlane != View{}.clipPlane) glEnable(GL_CLIP_DISTANCE0);
  const gl::Variant lighting = bindLighting(view, purpose);
  const auto firstModel =
      std::stable_partition(seen.begin(), seen.end(), [](const auto& entry) { return !entry.second->modelMaterial; });
  device_.use("room/surface.frag", lighting);
  for (const auto& [distance, shape] : std::span(seen.begin(), firstModel)) {
    bindShape(*shape, view, buttons, faces);
    assets_.mesh(*shape).draw();
  }
  if (firstModel != seen.end()) device_.use("room/model.frag", lighting | gl::Variant{{"SEE_THROUGH", false}});
  for (const auto& [distance, part] : std::span(firstModel, seen.end())) {
    bindModel(device_, *part, assets_, view);
    assets_.mesh(*part).draw();
  }
  glDisable(GL_CLIP_DISTANCE0);
}

void RoomPass::drawOutside(const gl::Framebuffer& framebuffer, const View& view, OutsideDetail detail) {
  outside_.drawSharp(framebuffer, view, *renderScene_, assets_, view.lens.frustum(), detail);
}

void RoomPass::drawSeeThrough(const gl::Framebuffer& framebuffer, const View& view, const Drawable& part) {
  const vec3 toEye =
      transformPoint(glm::inverse(part.worldFromMesh), view.lens.eye()) - part.mesh->mesh().bounds.centre();
  const auto pass = [&](gl::Blend blend, const char* fragment, const gl::Variant& variant) {
    device_.beginPass(framebuffer, view.size, {.blend = blend, .depth = gl::Depth::Test});
    device_.use(fragment, variant);
    bindModel(device_, part, assets_, view);
    assets_.mesh(part).drawBackToFront(toEye);
  };
  const gl::Variant lighting = bindLighting(view, Purpose::Direct);
  if (view.clipPlane != View{}.clipPlane) glEnable(GL_CLIP_DISTANCE0);
  if (part.modelMaterial->transmission > 0) pass(gl::Blend::Multiply, "room/model_tint.frag", {});
  pass(gl::Blend::Over, "room/model.frag", lighting | gl::Variant{{"SEE_THROUGH", true}});
  glDisable(GL_CLIP_DISTANCE0);
}

void RoomPass::bindShape(const Drawable& drawable, const View& view, const ButtonStates& buttons,
                         std::span<const MirroredFace> faces) {
  const Material& material = drawable.material;
  mat4 worldFromMesh = drawable.worldFromMesh;
  float emitterGlow = 0;
  if (drawable.role == Drawable::Role::Button) {
    const ButtonState state = buttons.contains(drawable.node) ? buttons.at(drawable.node) : ButtonState{};
    emitterGlow = 0.45F + 2.6F * state.lit;
    worldFromMesh = glm::translate(worldFromMesh, vec3(0, -kButtonTravel * state.pushedIn, 0));
  }
  // No two planks show the same grain, but tiles line up and a print stays centred.
  const bool natural = material.pattern == Pattern::Wood || material.pattern == Pattern::Plaster;
  const vec2 offset = natural ? Random(hash(drawable.node, 0)).inDisc() : vec2(0.5F);
  const auto face =
      std::ranges::find(faces, &drawable, [](const MirroredFace& one) { return one.reflector.furniture; });
  if (face != faces.end()) {
    device_.bind(uSteadyMirrored, face->layers[0], gl::Sampling::Linear);
    device_.bind(uEmitterLitMirrored, face->layers[1], gl::Sampling::Linear);
  }
  device_.set(uShape, {.worldFromMesh = worldFromMesh,
                       .normalMatrix = normalMatrixOf(worldFromMesh),
                       .invLightmapSize = 1.0F / vec2(drawable.mesh->mesh().lightSize),
                       .patternOffset = offset,
                       .color = material.color.linear() * drawable.tint,
                       .invPatternSize = 1 / material.patternSize,
                       .secondColor = material.secondColor.linear() * drawable.tint,
                       .patterned = material.pattern != Pattern::Plain,
                       .roughness = material.roughness,
                       .metallic = material.metallic,
                       .varnish = material.varnish,
                       .f0 = reflectanceOf(material),
                       .bump = material.bump,
                       .emission = material.emission,
                       .emitterGlow = emitterGlow,
                       .mirrorNormal = face != faces.end() ? face->reflector.normal() : vec3(0),
                       .invFrameSize = 1.0F / vec2(view.size)});
  device_.bind(uPattern, assets_.pattern(material.pattern), gl::Sampling::Tiled);
  device_.bind(uLightmap, assets_.lightmap(drawable), gl::Sampling::Linear);
  gl::cullBackFaces(view.mirrored());
}

}  // namespace glowroom
