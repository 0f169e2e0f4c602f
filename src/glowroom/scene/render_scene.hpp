// The still part of a scene, flattened into world space. The room's picture depends on nothing else, so whatever is
// cached for one RenderScene stays right for as long as that RenderScene stands.
#pragma once

#include "glowroom/scene/graph.hpp"
#include "glowroom/scene/lamp_body.hpp"
#include "glowroom/scene/light_volume.hpp"
#include "glowroom/scene/picture_exposure.hpp"
#include "glowroom/scene/rays.hpp"
#include "glowroom/scene/resources.hpp"

namespace glowroom {

struct Drawable {
  enum class Role { Furniture, Shade, Model, LampBody, Button };

  std::string node;
  int part = 0;
  Role role = Role::Furniture;  ///< a Shade lets light through
  std::shared_ptr<const RayMesh> mesh;
  mat4 worldFromMesh{1};
  Material material{};
  vec3 tint{1};
  // For a model, in place of those two. All its parts share one volume of light, which is kept with part 0.
  std::shared_ptr<const ModelMaterial> modelMaterial{};
  LightVolume lightVolume{};

  bool operator==(const Drawable&) const = default;
  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] bool seeThrough() const { return modelMaterial && modelMaterial->seeThrough(); }
  [[nodiscard]] bool blocksLight() const {
    return role != Role::Shade && !(modelMaterial && modelMaterial->transmission > 0.5F);
  }
  /// Of the texture that is kept with this drawable.
  [[nodiscard]] ivec3 lightSize() const {
    return role != Role::Model ? ivec3(mesh->mesh().lightSize, 1) : part == 0 ? lightVolume.size : ivec3(0);
  }
};

struct PlacedLight {
  std::string node;
  vec3 position{0};
  float radius = 0;
  vec3 color{0};
  bool operator==(const PlacedLight&) const = default;
};

struct PlacedLamp {
  /// The white light that the room is baked with, as received at one metre.
  static constexpr float kStrength = 0.1F;

  std::string node;
  mat4 worldFromLamp{1};
  float radius = 0;  ///< of the bottle, in the world

  bool operator==(const PlacedLamp&) const = default;
  /// A point on the bottle's axis, from 0 at its bottom to 1 at its top.
  [[nodiscard]] vec3 axisAt(float height) const {
    return transformPoint(worldFromLamp, {0, Vessel::kBottom + height * Vessel::kHeight, 0});
  }
  [[nodiscard]] vec3 centre() const { return axisAt(0.42F); }
  /// The ends of the rod that it lights the room as.
  [[nodiscard]] vec3 rodBottom() const { return axisAt(0.04F); }
  [[nodiscard]] vec3 rodTop() const { return axisAt(0.85F); }
  [[nodiscard]] float strength() const { return kStrength * square(glm::length(vec3(worldFromLamp[1]))); }
};

struct PlacedPane {
  std::string node;
  mat4 worldFromPane{1};
  vec2 size{0};
  bool mirror = false;

  bool operator==(const PlacedPane&) const = default;
  [[nodiscard]] vec3 centre() const { return worldFromPane[3]; }
  /// Along the normal, and as long as the area is large.
  [[nodiscard]] vec3 areaVector() const {
    return glm::cross(vec3(worldFromPane[0]), vec3(worldFromPane[1])) * size.x * size.y;
  }
  [[nodiscard]] vec3 normal() const { return glm::normalize(areaVector()); }
  [[nodiscard]] Bounds localBounds() const { return {vec3(-0.5F * size, 0), vec3(0.5F * size, 0)}; }
  /// From either side.
  [[nodiscard]] std::optional<float> intersect(const Ray& ray) const;
};

struct RenderScene {
  std::vector<Drawable> drawables;
  std::vector<PlacedLight> lights;
  std::vector<PlacedLamp> lamps;
  std::vector<PlacedPane> panes;
  Outside outside;
  std::shared_ptr<const Image> outsidePicture;  ///< its colours are multiplied by its alpha
  std::optional<Frustum> openingView;           ///< what that picture is fitted to
  PictureExposure pictureExposure;
  RayScene solids;    ///< every drawable, by its index
  RayScene blockers;  ///< those that stop light

  /// True if light baked for `other` is right for this too.
  [[nodiscard]] bool litLike(const RenderScene& other) const;
  /// Of a node and all under it; empty if there is nothing to see.
  [[nodiscard]] Bounds boundsOf(const Scene& scene, const Node& node) const;
  /// How far a ray goes, from `start` up to `reach`, before it meets a pane or a large thing such as a wall.
  [[nodiscard]] float freeDistance(const Ray& ray, float start, float reach) const;
};

/// Remembers the meshes that it has made, so that an edit rebuilds only what it touches.
class RenderSceneBuilder {
 public:
  /// Returns the same RenderScene as last time if nothing in it has changed. Throws InputError past the limits of size.
  std::shared_ptr<const RenderScene> build(const Scene& scene, const Resources& resources);

 private:
  /// All that a mesh is made from.
  using Recipe = std::variant<std::monostate, std::pair<Geometry, bool>, LampBody>;
  using Meshes = std::map<std::pair<std::string, int>, std::pair<Recipe, std::shared_ptr<const RayMesh>>>;
  struct Build;

  Meshes meshes_;
  std::shared_ptr<const RenderScene> last_;
};

}  // namespace glowroom
