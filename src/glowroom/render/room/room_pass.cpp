#include "glowroom/render/room/room_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/random.hpp"
#include "glowroom/outdoors/sky.hpp"
#include "glowroom/render/room/model_uniforms.hpp"

namespace glowroom {
namespace {

constexpr int kReflectionTexels = 128;
constexpr float kSmallThing = 0.7F;
constexpr float kButtonTravel = 0.0022F;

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
      noReflections_("no reflections", {.format = gl::kPackedColor, .size = ivec2(1), .target = GL_TEXTURE_CUBE_MAP}),
      reflectionDepth_("reflection depth", {.format = GL_DEPTH_COMPONENT32F, .size = ivec2(kReflectionTexels)}) {
  noReflections_.clear(vec4(0));
  for (gl::Texture& layer : reflections_) {
    layer.ensure("reflections", {.size = ivec2(kReflectionTexels), .target = GL_TEXTURE_CUBE_MAP, .mipmaps = true});
  }
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

void RoomPass::update(const std::shared_ptr<const RenderScene>& renderScene, std::span<const Emission> emissions,
                      const std::shared_ptr<const Lightmap>& light) {
  emitterMap_.update(renderScene->emitters, emissions);
  if (renderScene == renderScene_ && light == light_ && shadersRevision_ == device_.shaders.revision()) return;
  renderScene_ = renderScene;
  light_ = light;
  shadersRevision_ = device_.shaders.revision();
  ++revision_;
  skyLight_ = glowroom::skyLight(*renderScene);
  device_.timers.startPass("reflections");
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
    const Lens lens{.view = glm::lookAt(reflectionCentre_, reflectionCentre_ + forward, up)};
    draw(reflectionFramebuffer_, {lens, ivec2(kReflectionTexels)}, {}, Purpose::Reflections);
  }
  for (const gl::Texture& layer : reflections_) glGenerateTextureMipmap(layer.id());
}

const gl::Program& RoomPass::useLighting(gl::ProgramKey key, const View& view, Purpose purpose) {
  const bool forReflections = purpose == Purpose::Reflections;
  std::vector<vec4> emitters;
  std::vector<vec4> lights;
  for (const Emitter& emitter : renderScene_->emitters)
    emitters.insert(emitters.end(), {{emitter.bottom, emitter.radius}, {emitter.top, emitter.strength}});
  for (const PlacedLight& light : renderScene_->lights)
    lights.insert(lights.end(), {{light.position, light.radius}, {light.color, 0}});
  for (GLuint layer = 0; layer < 2; ++layer) {
    device_.bind(2 + layer, (forReflections ? noReflections_ : reflections_.at(layer)).id(), gl::Sampling::Mipmapped);
  }
  // With their counts known, the loops over lights unroll.
  key.defines += emitterMap_.defines() + " LIGHTS=" + std::to_string(renderScene_->lights.size()) + definesFor(purpose);
  const gl::Program& program = device_.use(key);
  emitterMap_.bind(device_, program);
  return program.set("uClipFromWorld", view.clipFromWorld())
      .set("uKeep", view.keep)
      .set("uEye", view.lens.eye())
      .set("uSkyLight", skyLight_)
      .set("uLamps", emitters)
      .set("uLights", lights)
      .set("uReflectionCentre", vec4(reflectionCentre_, forReflections ? 0 : 1))
      .set("uReflectionLow", reflectionBox_.min)
      .set("uReflectionHigh", reflectionBox_.max);
}

void RoomPass::draw(const gl::Framebuffer& framebuffer, const View& view, const ButtonStates& buttons,
                    Purpose purpose) {
  const bool forReflections = purpose == Purpose::Reflections;
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::TestAndWrite});
  glClear(GL_DEPTH_BUFFER_BIT);  // the sky fills whatever colour nothing else does

  // Small things and then near ones first, so that the depth test spares the shading of what they hide.
  const mat4 clipFromWorld = view.clipFromWorld();
  const vec3 from = view.lens.eye();
  std::vector<std::pair<float, const Drawable*>> seen;
  for (const Drawable& drawable : renderScene_->drawables) {
    if ((forReflections && partOfEffect(drawable)) ||
        !inView(drawable.mesh->mesh().bounds, clipFromWorld * drawable.worldFromMesh))
      continue;
    const Bounds bounds = drawable.bounds();
    const float gap = glm::distance(from, glm::clamp(from, bounds.min, bounds.max));
    seen.emplace_back(largest(bounds.size()) < kSmallThing ? gap - 100 : gap, &drawable);
  }
  std::ranges::sort(seen);

  if (view.keep != View{}.keep) glEnable(GL_CLIP_DISTANCE0);
  for (const bool models : {false, true}) {
    const gl::ProgramKey key = models ? gl::ProgramKey{"room/model.vert", "room/model.frag"}
                                      : gl::ProgramKey{"room/surface.vert", "room/surface.frag"};
    const gl::Program* program = nullptr;
    for (const auto& [distance, drawable] : seen) {
      if ((drawable->modelMaterial != nullptr) != models) continue;
      if (program == nullptr) program = &useLighting(key, view, purpose);
      models ? prepareModel(*program, *drawable, view) : prepareShape(*program, *drawable, view, buttons);
      assets_.mesh(*drawable).draw();
    }
  }
  glDisable(GL_CLIP_DISTANCE0);

  if (!forReflections) device_.timers.startPass("city");
  // The six faces of the reflections must agree on where a photo is, so it does not follow them.
  outside_.drawStill(framebuffer, view, *renderScene_, assets_,
                     forReflections ? std::nullopt : std::optional(view.lens.frustum()));
}

void RoomPass::drawSeeThrough(const gl::Framebuffer& framebuffer, const View& view, const Drawable& part) {
  const vec3 toEye =
      transformPoint(glm::inverse(part.worldFromMesh), view.lens.eye()) - part.mesh->mesh().bounds.centre();
  const auto pass = [&](gl::Blend blend, const char* fragment) {
    device_.beginPass(framebuffer, view.size, {.blend = blend, .depth = gl::Depth::Test});
    prepareModel(useLighting({"room/model.vert", fragment, "SEE_THROUGH"}, view, Purpose::Direct), part, view);
    assets_.mesh(part).drawBackToFront(toEye);
  };
  if (view.keep != View{}.keep) glEnable(GL_CLIP_DISTANCE0);
  if (part.modelMaterial->transmission > 0) pass(gl::Blend::Multiply, "room/model_tint.frag");
  pass(gl::Blend::Over, "room/model.frag");
  glDisable(GL_CLIP_DISTANCE0);
}

void RoomPass::place(const gl::Program& program, const Drawable& drawable, const mat4& worldFromMesh,
                     const View& view) const {
  program.set("uWorldFromMesh", worldFromMesh).set("uNormalMatrix", glm::transpose(glm::inverse(mat3(worldFromMesh))));
  device_.bind(1, assets_.lightmap(drawable), gl::Sampling::Linear);
  gl::cullBackFaces(view.mirrored());
}

void RoomPass::prepareModel(const gl::Program& program, const Drawable& drawable, const View& view) const {
  place(program, drawable, drawable.worldFromMesh, view);
  setModelUniforms(program, drawable, assets_, view);
}

void RoomPass::prepareShape(const gl::Program& program, const Drawable& drawable, const View& view,
                            const ButtonStates& buttons) const {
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
  place(program, drawable, worldFromMesh, view);
  program.set("uPerLightTexel", 1.0F / vec2(drawable.mesh->mesh().lightSize))
      .set("uPatternPlace", vec3(offset, 1 / material.patternSize))
      .set("uColor", material.color.linear() * drawable.tint)
      .set("uSecondColor", material.secondColor.linear() * drawable.tint)
      .set("uFinish", vec4(material.roughness, material.metallic, material.varnish, material.bump))
      .set("uGlow", vec2(material.emission, emitterGlow))
      .set("uPatterned", material.pattern == Pattern::Plain ? 0 : 1);
  device_.bind(0, assets_.pattern(material.pattern), gl::Sampling::Tiled);
}

}  // namespace glowroom
