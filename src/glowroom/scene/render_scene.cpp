#include "glowroom/scene/render_scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/scene/camera.hpp"
#include "glowroom/scene/presentation.hpp"
#include "glowroom/scene/shapes.hpp"

namespace glowroom {
namespace {

/// Many models share out a fixed amount of light, so that their number is never a reason to refuse.
std::size_t lightPointsPerModel(const Scene& scene) {
  constexpr std::size_t kForOne = 130'000;
  constexpr std::size_t kForAll = 1'000'000;
  return std::min(kForOne, kForAll / std::max<std::size_t>(scene.namesOfType("model").size(), 1));
}

/// The first saved view, in a picture of the usual shape.
std::optional<Frustum> openingViewOf(const Scene& scene, const RenderScene& renderScene) {
  constexpr float kAspect = 16.0F / 9;
  const Node* node = scene.find(kSavedViews[0]);
  if (node == nullptr || node->as<Viewpoint>() == nullptr) return std::nullopt;
  Camera camera;
  camera.look(*node, scene, renderScene, kAspect);
  camera.arrive();
  return camera.lens(kAspect).frustum();
}

}  // namespace

Bounds Drawable::bounds() const {
  Bounds world;
  world.add(mesh->mesh().bounds, worldFromMesh);
  return world;
}

std::optional<float> PlacedPane::intersect(const Ray& ray) const {
  const Ray local = ray.transformed(glm::inverse(worldFromPane));
  if (local.origin.z * local.direction.z >= 0) return std::nullopt;
  const float distance = -local.origin.z / local.direction.z;
  const bool inside = glm::all(glm::lessThanEqual(glm::abs(vec2(local.at(distance))), 0.5F * size));
  return inside ? std::optional(distance) : std::nullopt;
}

bool RenderScene::litLike(const RenderScene& other) const {
  return drawables == other.drawables && lights == other.lights && lamps == other.lamps && panes == other.panes;
}

Bounds RenderScene::boundsOf(const Scene& scene, const Node& node) const {
  Bounds bounds;
  for (const Drawable& drawable : drawables) {
    if (scene.within(scene.named(drawable.node), node))
      bounds.add(drawable.mesh->mesh().bounds, drawable.worldFromMesh);
  }
  for (const PlacedPane& pane : panes) {
    if (scene.within(scene.named(pane.node), node)) bounds.add(pane.localBounds(), pane.worldFromPane);
  }
  return bounds;
}

float RenderScene::freeDistance(const Ray& ray, float start, float reach) const {
  constexpr float kLarge = 0.75F;
  for (const PlacedPane& pane : panes) {
    if (const auto distance = pane.intersect(ray); distance && *distance > 1e-3F) reach = std::min(reach, *distance);
  }
  while (start < reach) {
    const auto hit = solids.nearest({ray.at(start), ray.direction}, reach - start);
    if (!hit) break;
    start += hit->distance + 1e-3F;
    if (!hit->backFace && largest(drawables[hit->id].bounds().size()) > kLarge) return start;
  }
  return reach;
}

/// One pass over a scene.
struct RenderSceneBuilder::Build {
  const Scene& scene;
  const Resources& resources;
  const Meshes& oldMeshes;
  const std::size_t lightPoints = lightPointsPerModel(scene);
  Meshes meshes{};
  RenderScene renderScene{};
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
    const bool grain = material.pattern == Pattern::Wood;
    add({node.name,
         0,
         shape.shadow ? Drawable::Role::Furniture : Drawable::Role::Shade,
         {},
         place,
         material,
         shape.color.linear()},
        std::pair<Geometry, bool>(shape, grain), [&] { return buildShape(shape, grain); });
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

  void addLamp(const Node& node, const LampParams& lamp, const mat4& place) {
    const LampBody body(lamp);
    add({node.name, 0, Drawable::Role::LampBody, {}, place, finishMaterial(lamp.finish)}, body,
        [&] { return body.mesh(); });
    renderScene.lamps.push_back(
        {node.name, place, 0.5F * (body.bottomRadius + body.topRadius) * glm::length(vec3(place[0]))});
  }

  void addButton(const Node& node, mat4 place) {
    const Node* parent = scene.find(node.placement.parent);
    if (parent != nullptr && parent->as<LampParams>() != nullptr)
      place *= LampBody(*parent->as<LampParams>()).buttonSeat();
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
    } else if (const auto* lamp = node.as<LampParams>()) {
      addLamp(node, *lamp, place);
    } else if (node.as<Button>() != nullptr) {
      addButton(node, place);
    } else if (const auto* pane = node.as<PaneParams>()) {
      renderScene.panes.push_back({node.name, place, pane->size, pane->mirror});
    } else if (const auto* light = node.as<Light>()) {
      renderScene.lights.push_back({node.name, place[3], light->radius, light->color.linear() * light->strength});
    }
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

std::shared_ptr<const RenderScene> RenderSceneBuilder::build(const Scene& scene, const Resources& resources) {
  Build build{scene, resources, meshes_};
  for (const Node& node : scene.nodes()) {
    if (node.type->placed && scene.shown(node)) build.addNode(node);
  }
  RenderScene& renderScene = build.renderScene;
  // By name, so that the picture does not depend on the order in which nodes were made.
  std::ranges::stable_sort(renderScene.drawables, {}, &Drawable::node);
  std::ranges::sort(renderScene.lights, {}, &PlacedLight::node);
  std::ranges::sort(renderScene.panes, {}, &PlacedPane::node);
  // The room's own lamp comes first, since reflections are taken from the first.
  std::ranges::sort(renderScene.lamps, {},
                    [](const PlacedLamp& lamp) { return std::pair(lamp.node != "lamp", lamp.node); });
  renderScene.outside = scene.bodyOr<Outside>("outside");
  renderScene.outsidePicture = resources.find<Image>({FileKind::Photo, renderScene.outside.image});
  if (renderScene.outsidePicture) {
    renderScene.openingView = openingViewOf(scene, renderScene);
    const bool same = last_ && last_->outsidePicture == renderScene.outsidePicture;
    renderScene.pictureExposure = same ? last_->pictureExposure : exposeFor(*renderScene.outsidePicture);
  }
  meshes_ = std::move(build.meshes);

  if (last_ && renderScene.litLike(*last_)) {
    const auto view = [](const RenderScene& of) { return std::tie(of.outside, of.outsidePicture, of.openingView); };
    if (view(renderScene) == view(*last_)) return last_;
    renderScene.solids = last_->solids;
    renderScene.blockers = last_->blockers;
  } else {
    build.traceDrawables();
  }
  return last_ = std::make_shared<const RenderScene>(std::move(renderScene));
}

}  // namespace glowroom
