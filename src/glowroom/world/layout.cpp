#include "glowroom/world/layout.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/error.hpp"
#include "glowroom/outdoors/picture_exposure.hpp"
#include "glowroom/world/camera.hpp"
#include "glowroom/world/presentation.hpp"

namespace glowroom {
namespace {

/// Many models share out a fixed amount of light, so that their number is never a reason to refuse.
std::size_t lightPointsPerModel(const Scene& scene) {
  constexpr std::size_t kForOne = 130'000;
  constexpr std::size_t kForAll = 1'000'000;
  return std::min(kForOne, kForAll / std::max<std::size_t>(scene.namesOfType("model").size(), 1));
}

/// The first saved view, in a picture of the usual shape.
std::optional<Frustum> firstViewOf(const Scene& scene) {
  constexpr float kAspect = 16.0F / 9;
  const Node* node = scene.find(kSavedViews[0]);
  if (node == nullptr || node->as<Viewpoint>() == nullptr) return std::nullopt;
  Camera camera;
  camera.goTo(*node, scene);
  camera.arrive();
  return camera.lens(kAspect).frustum();
}

/// Puts a cable's `lead` before its own points.
void prepend(const Rows& lead, const mat4& cableFromSource, Rows& points) {
  constexpr float kFarthest = 1000;  // scales could stretch it beyond the range in which rays work
  Rows moved;
  for (const auto& row : lead) {
    const vec3 point = glm::clamp(transformPoint(cableFromSource, {row[0], row[1], row[2]}), -kFarthest, kFarthest);
    moved.push_back({point.x, point.y, point.z});
  }
  points.insert(points.begin(), moved.begin(), moved.end());
}

}  // namespace

Bounds Layout::boundsOf(const Scene& scene, const Node& node) const {
  const std::vector<Drawable>& drawables = renderScene->drawables;
  Bounds bounds;
  for (const Drawable& drawable : drawables) {
    if (scene.within(scene.named(drawable.node), node))
      bounds.add(drawable.mesh->mesh().bounds, drawable.worldFromMesh);
  }
  for (const PlacedEffect& effect : effects) {
    const bool hasBody = std::ranges::count(drawables, effect.node, &Drawable::node) > 0;
    if (!hasBody && scene.within(scene.named(effect.node), node)) bounds.add(effect.bounds, effect.worldFromEffect);
  }
  return bounds;
}

/// One pass over a scene.
struct LayoutBuilder::Build {
  const Scene& scene;
  const Resources& resources;
  const Meshes& oldMeshes;
  const std::size_t lightPoints = lightPointsPerModel(scene);
  Meshes meshes{};
  RenderScene renderScene{};
  std::vector<PlacedEffect> effects{};
  std::size_t triangles = 0;
  std::size_t lightSamples = 0;

  void add(Drawable drawable, const Recipe& recipe, const std::function<Mesh()>& make) {
    const std::pair key(drawable.node, drawable.part);
    const auto old = oldMeshes.find(key);
    const bool reuse = old != oldMeshes.end() && old->second.first == recipe;
    drawable.mesh = reuse ? old->second.second : std::make_shared<const RayMesh>(make());
    meshes[key] = {recipe, drawable.mesh};
    add(std::move(drawable));
  }

  void add(Drawable drawable) {
    const Mesh& mesh = drawable.mesh->mesh();
    triangles += mesh.primitives();
    lightSamples += static_cast<std::size_t>(mesh.lightSize.x) * mesh.lightSize.y;
    if (triangles > limits::kTriangles)
      throw InputError("{}: the scene has more than the limit of {} triangles", drawable.node, limits::kTriangles);
    if (lightSamples > limits::kLightSamples) {
      throw InputError("{}: the scene has more than the limit of {} light samples; raise light_detail", drawable.node,
                       limits::kLightSamples);
    }
    if (mesh.primitives() > 0) renderScene.drawables.push_back(std::move(drawable));
  }

  void addShape(const Node& node, const Shape& shape, const mat4& place) {
    const auto material = scene.bodyOr<Material>(shape.material);
    const bool grain = material.pattern == Pattern::Wood || material.pattern == Pattern::Paint;
    Geometry geometry = static_cast<const Geometry&>(shape);
    if (!shape.from.empty() || !shape.lead.empty()) {
      const Node* source = scene.find(shape.from);
      if (source == nullptr || !scene.shown(*source)) return;
      prepend(shape.lead, glm::inverse(place) * scene.worldFromNode(*source), geometry.points);
    }
    vec3 tint = shape.color.linear();
    if (shape.latheStyle == LatheStyle::Pencil) std::swap(tint, geometry.paint);
    add({node.name, 0, shape.shadow ? Drawable::Role::Furniture : Drawable::Role::Shade, {}, place, material, tint},
        std::pair(geometry, grain), [&] { return buildShape(geometry, grain); });
  }

  void addModel(const Node& node, const Shape& shape, const mat4& place) {
    const auto model = resources.find<Model>({FileKind::Model, shape.file});
    if (!model) return;
    const LightVolume volume = LightVolume::around(model->bounds, lightPoints);
    int index = 0;
    for (const ModelPart& part : model->parts) {
      add({.node = node.name,
           .part = index++,
           .role = Drawable::Role::Model,
           .mesh = part.mesh,
           .worldFromMesh = glm::scale(place, vec3(shape.fit)),
           .modelMaterial = part.material,
           .lightVolume = volume});
    }
  }

  void addEffect(const Node& node, const EffectType& type, const mat4& place) {
    effects.push_back({node.name, &type, place, type.bounds(node)});
    const Fixtures fixtures = type.fixtures(node, place);
    if (const auto& body = fixtures.body) {
      add({node.name, 0, Drawable::Role::EffectBody, {}, place, body->material}, std::pair(&type, body->recipe),
          body->makeMesh);
    }
    if (fixtures.emitter) renderScene.emitters.push_back(*fixtures.emitter);
    if (fixtures.opening) renderScene.openings.push_back(*fixtures.opening);
    if (renderScene.emitters.size() > limits::kEmitters || renderScene.openings.size() > limits::kOpenings) {
      throw InputError("{}: the scene has more than the limit of {} effects that give light, or {} windows and mirrors",
                       node.name, limits::kEmitters, limits::kOpenings);
    }
  }

  void addButton(const Node& node, mat4 place) {
    const Node* parent = scene.find(node.placement.parent);
    if (parent != nullptr && parent->type->effect != nullptr) place *= parent->type->effect->buttonSeat(*parent);
    add({node.name, 0, Drawable::Role::Button, {}, place, {.color = Color::rgb(0xe8e0d0), .roughness = 0.25F}}, {},
        buttonMesh);
  }

  void addNode(const Node& node) {
    const mat4 place = scene.worldFromNode(node);
    // Scales multiply down the graph, and could leave the range in which floats and rays work.
    const float volume = glm::determinant(place);
    if (!(volume > 1e-15F && volume < 1e12F && glm::length(vec3(place[3])) < 1e5F)) {
      throw InputError("{}: with its parents' scales, this is too large, too small or too far away to draw", node.name);
    }
    if (const auto* shape = node.as<Shape>()) {
      shape->form == Form::Model ? addModel(node, *shape, place) : addShape(node, *shape, place);
    } else if (node.type->effect != nullptr) {
      addEffect(node, *node.type->effect, place);
    } else if (node.as<Button>() != nullptr) {
      addButton(node, place);
    } else if (const auto* light = node.as<Light>()) {
      renderScene.lights.push_back({node.name, place[3], light->radius, light->color.linear() * light->strength});
    }
  }

  /// By name, so that the picture does not depend on the order in which nodes were made.
  void sort() {
    std::ranges::stable_sort(renderScene.drawables, {}, &Drawable::node);
    std::ranges::sort(renderScene.lights, {}, &PlacedLight::node);
    std::ranges::sort(renderScene.openings, {}, &Opening::node);
    // The room's own effects come first, since reflections are taken from the first emitter.
    const auto usualFirst = [&](const auto& placed) {
      return std::pair(placed.node != scene.named(placed.node).type->effect->traits.usualNode, placed.node);
    };
    std::ranges::sort(renderScene.emitters, {}, usualFirst);
    std::ranges::sort(effects, {}, usualFirst);
  }

  void traceDrawables() {
    std::vector<RayScene::Item> items;
    for (const Drawable& drawable : renderScene.drawables)
      items.push_back({drawable.mesh.get(), drawable.worldFromMesh, items.size()});
    renderScene.solids = RayScene(items);
    std::erase_if(items, [&](const RayScene::Item& item) { return !renderScene.drawables[item.id].blocksLight(); });
    renderScene.blockers = RayScene(items);
  }
};

Layout LayoutBuilder::build(const Scene& scene, const Resources& resources) {
  Build build{scene, resources, meshes_};
  for (const Node& node : scene.nodes()) {
    if (node.type->placed && scene.shown(node)) build.addNode(node);
  }
  build.sort();
  RenderScene& renderScene = build.renderScene;
  renderScene.outside = scene.bodyOr<Outside>("outside");
  renderScene.outsidePicture = resources.find<Image>({FileKind::Photo, renderScene.outside.image});
  if (renderScene.outsidePicture) {
    renderScene.firstView = firstViewOf(scene);
    const bool same = last_ && last_->outsidePicture == renderScene.outsidePicture;
    renderScene.pictureExposure = same ? last_->pictureExposure : exposeFor(*renderScene.outsidePicture);
  }
  meshes_ = std::move(build.meshes);

  if (last_ && renderScene.litLike(*last_)) {
    const auto view = [](const RenderScene& of) { return std::tie(of.outside, of.outsidePicture, of.firstView); };
    if (view(renderScene) == view(*last_)) return {last_, std::move(build.effects)};
    renderScene.solids = last_->solids;
    renderScene.blockers = last_->blockers;
  } else {
    build.traceDrawables();
  }
  last_ = std::make_shared<const RenderScene>(std::move(renderScene));
  return {last_, std::move(build.effects)};
}

}  // namespace glowroom
