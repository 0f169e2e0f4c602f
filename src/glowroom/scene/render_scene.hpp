// The still part of a scene, flattened into world space. The room's picture depends on nothing else, so whatever is
// cached for one RenderScene stays right for as long as that RenderScene stands.
#pragma once

#include "glowroom/geometry/model.hpp"
#include "glowroom/scene/light_volume.hpp"
#include "glowroom/scene/node_params.hpp"

namespace glowroom {

struct Drawable {
  enum class Role { Furniture, Shade, Model, EffectBody, Button };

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

/// One of a garland's.
struct Bulb {
  vec3 centre{0};
  float radius = 0;
  vec3 radiance{0};
};

/// An effect that lights the room, as a rod with rounded ends. The room is baked with white light, and each frame
/// tints that by the effect's Emission.
struct Emitter {
  std::string node;
  vec3 bottom{0};
  vec3 top{0};
  vec3 centre{0};  ///< of its light
  float radius = 0;
  float strength = 0;  ///< as received at one metre
  float downward = 1;  ///< the share of that which goes below its bottom; the rest is thrown upward, in a bowl

  bool operator==(const Emitter&) const = default;
  /// The share of its strength that it sends towards a point.
  [[nodiscard]] float shareToward(vec3 point) const {
    const float rise = glm::dot(normalizeOr(point - bottom, vec3(0)), normalizeOr(top - bottom, vec3(0, 1, 0)));
    // It is darkest just under the bowl, and the glass gathers light along the bowl's lip.
    const float below = downward * (1 - 0.86F * glm::smoothstep(-0.4F, -0.12F, rise));
    const float above = 1 + 0.6F * bell((rise - 0.36F) / 0.16F);
    return glm::mix(below, above, glm::smoothstep(0.08F, 0.38F, rise));
  }
};

/// A sheet of glass: a window that lets the sky's light in, or a mirror. It lies in its space's xy plane, centred.
struct Opening {
  std::string node;
  mat4 worldFromOpening{1};
  vec2 size{0};
  bool mirror = false;

  bool operator==(const Opening&) const = default;
  [[nodiscard]] vec3 centre() const { return worldFromOpening[3]; }
  /// Along the normal, and as long as the area is large.
  [[nodiscard]] vec3 areaVector() const {
    return glm::cross(vec3(worldFromOpening[0]), vec3(worldFromOpening[1])) * size.x * size.y;
  }
  [[nodiscard]] vec3 normal() const { return glm::normalize(areaVector()); }
  [[nodiscard]] Bounds localBounds() const { return Bounds::ofRectangle(size); }
  [[nodiscard]] std::optional<float> intersect(const Ray& ray) const {
    return intersectRectangle(ray.transformed(glm::inverse(worldFromOpening)), size);
  }
};

struct PictureExposure {
  float gain = 1;
  vec4 light{0};  ///< what it sheds on the room before that gain, and the fraction of the sky that it hides
};

struct RenderScene {
  std::vector<Drawable> drawables;
  std::vector<PlacedLight> lights;
  std::vector<Emitter> emitters;
  std::vector<Opening> openings;
  Outside outside;
  std::shared_ptr<const Image> outsidePicture;  ///< its colours are multiplied by its alpha
  std::optional<Frustum> firstView;             ///< what that picture is fitted to
  PictureExposure pictureExposure;
  RayScene solids;    ///< every drawable, by its index
  RayScene blockers;  ///< those that stop light

  /// True if light baked for `other` is right for this too.
  [[nodiscard]] bool litLike(const RenderScene& other) const;
  /// Those that glow, up to their limit.
  [[nodiscard]] std::vector<Bulb> bulbs() const;
  /// Null if the node has none.
  [[nodiscard]] const Opening* openingOf(std::string_view node) const;
  /// True if the node has an opening that is not a mirror.
  [[nodiscard]] bool isWindow(std::string_view node) const;
  /// How far a ray goes, from `start` up to `reach`, before it meets an opening or a large thing such as a wall.
  [[nodiscard]] float freeDistance(const Ray& ray, float start, float reach) const;
};

}  // namespace glowroom
