#include "glowroom/geometry/model.hpp"

#include "glowroom/core/error.hpp"

namespace glowroom {
namespace {

float wrapped(float coordinate, int wrap) {
  if (wrap == Sampler::kRepeat) return glm::fract(coordinate);
  return wrap == Sampler::kMirror ? 1 - std::abs(1 - glm::mod(coordinate, 2.0F)) : saturate(coordinate);
}

/// Exporters mark much as blended that is opaque all over, and that is far cheaper to draw as such.
bool opaqueAllOver(const Mesh& mesh, const ModelMaterial& material) {
  const Image* image = material.maps[ModelMaterial::BaseColor].image.get();
  return material.baseColor.a >= 1 && (image == nullptr || !image->hasAlpha) &&
         std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) { return vertex.alpha >= 1; });
}

/// Light and the pointer pass through a cut-out's holes, and through what is more than half clear.
RayMesh::HoleTest holesOf(const std::shared_ptr<const ModelMaterial>& material) {
  if (material->alphaMode == AlphaMode::Opaque) return {};
  const float cutoff = material->alphaMode == AlphaMode::Mask ? material->alphaCutoff : 0.5F;
  return [material, cutoff](const Vertex& point) {
    return material->baseColor.a * point.alpha * material->maps[ModelMaterial::BaseColor].alphaAt(point) < cutoff;
  };
}

}  // namespace

float TextureMap::alphaAt(const Vertex& vertex) const {
  if (!image || !image->hasAlpha) return 1;
  const vec2 uv = transform * vec3(uvSet == 0 ? vertex.uv : vertex.secondUv, 1);
  if (!std::isfinite(uv.x + uv.y)) return 1;
  return image->alpha(image->pixelAt({wrapped(uv.x, sampler.wrapS), wrapped(uv.y, sampler.wrapT)}));
}

Model::Model(std::vector<std::pair<Mesh, ModelMaterial>> pieces) {
  std::erase_if(pieces, [](const auto& piece) { return piece.first.primitives() == 0; });
  Bounds asLoaded;
  for (const auto& [mesh, material] : pieces) {
    for (const Vertex& vertex : mesh.vertices) {
      if (!std::isfinite(glm::dot(vertex.position, vertex.position)))
        throw InputError("a vertex is not a finite number");
      asLoaded.add(vertex.position);
    }
  }
  const float longest = largest(asLoaded.size());
  if (asLoaded.empty() || longest < std::numeric_limits<float>::min()) throw InputError("there is nothing to draw");

  const vec3 foot(asLoaded.centre().x, asLoaded.min.y, asLoaded.centre().z);
  for (auto& [mesh, material] : pieces) {
    for (Vertex& vertex : mesh.vertices) {
      vertex.position = (vertex.position - foot) / longest;
      mesh.bounds.add(vertex.position);
    }
    bounds.add(mesh.bounds, mat4(1));
    if (material.alphaMode == AlphaMode::Blend && opaqueAllOver(mesh, material)) material.alphaMode = AlphaMode::Opaque;
    const auto shared = std::make_shared<const ModelMaterial>(std::move(material));
    parts.push_back({std::make_shared<const RayMesh>(std::move(mesh), holesOf(shared)), shared});
  }
}

}  // namespace glowroom
