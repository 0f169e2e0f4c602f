#include "glowroom/lightmap/light_samples.hpp"

namespace glowroom {
namespace {

constexpr int kBlock = 3;
constexpr float kMaxAlbedo = 0.9F;
constexpr float kLift = 0.0006F;  // off the surface, so that rays do not hit their own start

/// Any 3 x 3 block, whichever way it faces, has each pattern once.
int patternAt(ivec3 place) { return (place.x + place.z) % 3 + 3 * ((place.y + place.z) % 3); }
float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

vec3 meanAlbedo(const Drawable& drawable) {
  if (const ModelMaterial* model = drawable.modelMaterial.get()) {
    const Image* image = model->maps[ModelMaterial::BaseColor].image.get();
    return model->baseColor * (image != nullptr ? image->meanColor() : vec4(1));
  }
  const Material& material = drawable.material;
  const float second = material.pattern == Pattern::Plain ? 0 : 0.35F;
  return glm::mix(material.color.linear(), material.secondColor.linear(), second) * drawable.tint;
}

/// Calls `visit` with points all over a mesh, no farther apart than `spacing`.
void forEachPoint(const Mesh& mesh, float spacing, const std::function<void(const Vertex&)>& visit) {
  const auto steps = [&](unsigned from, unsigned to) {
    return 1 + static_cast<int>(glm::distance(mesh.vertices[from].position, mesh.vertices[to].position) / spacing);
  };
  for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
    // In rows across the triangle, from its first corner out.
    const glm::uvec3 triangle = mesh.triangles[index];
    const int rows = std::max(steps(triangle.x, triangle.y), steps(triangle.x, triangle.z));
    const int widest = steps(triangle.y, triangle.z);
    for (int row = 0; row < rows; ++row) {
      const float out = ratio(2 * row + 1, 2 * rows);
      const int columns = (widest * (row + 1) + rows - 1) / rows;
      for (int column = 0; column < columns; ++column) {
        const float across = ratio(2 * column + 1, 2 * columns);
        visit(mesh.pointOn(index, out * vec2(1 - across, across)));
      }
    }
  }
  for (const glm::uvec2 line : mesh.lines) {
    for (int step = 0, count = steps(line.x, line.y); step <= count; ++step) {
      Vertex point = mesh.vertices[line.x];
      point.position = glm::mix(point.position, mesh.vertices[line.y].position, ratio(step, count));
      point.normal = glm::mix(point.normal, mesh.vertices[line.y].normal, ratio(step, count));
      visit(point);
    }
  }
  for (const unsigned point : mesh.points) visit(mesh.vertices[point]);
}

}  // namespace

std::vector<char> SampleGrid::usable() const {
  std::vector<char> flags;
  for (const LightSample& sample : samples) flags.push_back(sample.usable ? 1 : 0);
  return flags;
}

LightSamples::LightSamples(const RenderScene& renderScene) {
  std::vector<float> distances;
  for (const Drawable& drawable : renderScene.drawables) {
    const ivec3 size = drawable.lightSize();
    firstOfDrawable.push_back(size.x > 0 ? fine.samples.size() : firstOfDrawable.back());
    fine.samples.resize(fine.samples.size() + static_cast<std::size_t>(size.x) * size.y * size.z);
    if (drawable.role != Drawable::Role::Model) {
      addCharts(drawable);
      continue;
    }
    if (drawable.part == 0) {
      fine.regions.push_back({firstOfDrawable.back(), size, size.x});
      distances.assign(drawable.lightVolume.points(), kFar);
    }
    addToVolume(drawable, distances);
  }
  coarseOfFine.resize(fine.samples.size());
  for (const SampleGrid::Region& region : fine.regions) addCoarse(region);
}

/// Draws the mesh's triangles into its light texture, keeping the point of the surface at each texel's centre.
void LightSamples::addCharts(const Drawable& drawable) {
  const Mesh& mesh = drawable.mesh->mesh();
  const SampleGrid::Region whole{firstOfDrawable.back(), drawable.lightSize(), mesh.lightSize.x};
  const mat3 normalMatrix = normalMatrixOf(drawable.worldFromMesh);
  const vec3 albedo = meanAlbedo(drawable);

  constexpr float kSlack = 0.002F;  // texels lie exactly on the edges of a chart
  for (const glm::uvec3 triangle : mesh.triangles) {
    const Vertex& a = mesh.vertices[triangle.x];
    const Vertex& b = mesh.vertices[triangle.y];
    const Vertex& c = mesh.vertices[triangle.z];
    const float area = cross(b.lightTexel - a.lightTexel, c.lightTexel - a.lightTexel);
    const ivec2 min(glm::ceil(glm::min(a.lightTexel, glm::min(b.lightTexel, c.lightTexel)) - 0.5F - kSlack));
    const ivec2 max(glm::floor(glm::max(a.lightTexel, glm::max(b.lightTexel, c.lightTexel)) - 0.5F + kSlack));
    for (int y = min.y; y <= max.y && std::abs(area) > 1e-9F; ++y) {
      for (int x = min.x; x <= max.x; ++x) {
        const vec2 offset = vec2(x, y) + 0.5F - a.lightTexel;
        const vec2 bc =
            vec2(cross(offset, c.lightTexel - a.lightTexel), cross(b.lightTexel - a.lightTexel, offset)) / area;
        const vec3 weights(1 - bc.x - bc.y, bc);
        if (largest(-weights) > kSlack) continue;
        const vec3 normal = normalizeOr(normalMatrix * (mat3(a.normal, b.normal, c.normal) * weights), vec3(0, 1, 0));
        const vec3 position =
            transformPoint(drawable.worldFromMesh, mat3(a.position, b.position, c.position) * weights) + kLift * normal;
        fine.samples[whole.at({x, y, 0})] = {
            position, normal, glm::min(albedo * a.color, kMaxAlbedo), patternAt({x, y, 0}),
            true,     false,  drawable.material.translucency};
      }
    }
  }
  for (const Chart& chart : mesh.charts)
    fine.regions.push_back({whole.at({chart.corner, 0}), {chart.size, 1}, whole.stride});
}

/// Each point of the volume that the surface will read takes the point of the surface that reads nearest to it.
void LightSamples::addToVolume(const Drawable& drawable, std::vector<float>& distances) {
  const LightVolume& volume = drawable.lightVolume;
  const SampleGrid::Region& region = fine.regions.back();
  const mat3 normalMatrix = normalMatrixOf(drawable.worldFromMesh);
  const vec3 albedo = meanAlbedo(drawable);
  const auto offer = [&](const Vertex& point, vec3 normal, float handicap) {
    const vec3 place = volume.placeOf(point.position, normal);
    for (int corner = 0; corner < 8; ++corner) {
      const ivec3 cell = ivec3(place) + ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
      const vec3 apart = vec3(cell) - place;
      const float distance = glm::dot(apart, apart) + handicap;
      float& nearest = distances[region.at(cell) - region.first];
      if (distance >= nearest) continue;
      nearest = distance;
      // Rays start where the light is read, so that a label is not darkened by the board just behind it, nor a smooth
      // surface by its own flat faces. One layer of points casts them, and smoothing fills the others in.
      fine.samples[region.at(cell)] = {transformPoint(drawable.worldFromMesh, volume.origin + volume.cell * place),
                                       glm::normalize(normalMatrix * normal),
                                       glm::min(albedo * point.color, kMaxAlbedo),
                                       patternAt(cell),
                                       largest(glm::abs(apart)) <= 0.55F,
                                       true};
    }
  };
  forEachPoint(drawable.mesh->mesh(), 0.6F * volume.cell, [&](const Vertex& point) {
    if (glm::dot(point.normal, point.normal) < 1e-12F) return;
    const vec3 normal = glm::normalize(point.normal);
    offer(point, normal, 0);
    // The back of a closed shape is never seen, so it gives way to any front nearby.
    if (drawable.modelMaterial->doubleSided) offer(point, -normal, 0.3F);
  });
}

void LightSamples::addCoarse(const SampleGrid::Region& region) {
  // In a volume, a block could hold both sides of a wall.
  const int block = region.isVolume() ? 1 : kBlock;
  const ivec3 size = (region.size + block - 1) / block;
  const SampleGrid::Region blocks{coarse.samples.size(), size, size.x};
  coarse.regions.push_back(blocks);
  coarse.samples.resize(blocks.first + blocks.count());
  for (int index = 0; index < region.count(); ++index) {
    const ivec3 place = region.place(index);
    coarseOfFine[region.at(place)] = static_cast<std::uint32_t>(blocks.at(place / block));
    LightSample& sample = coarse.samples[blocks.at(place / block)];
    if (region.isVolume()) sample = fine.samples[region.at(place)];
    sample.usable = false;  // until it has its direct light
    sample.pattern = patternAt(place / block);
  }
}

std::size_t LightSamples::at(const RenderScene& renderScene, const RayHit& hit) const {
  const Drawable& drawable = renderScene.drawables[hit.id];
  const Vertex point = drawable.mesh->mesh().pointOn(hit.triangle, hit.barycentric);
  if (drawable.role != Drawable::Role::Model) {
    const ivec3 size = drawable.lightSize();
    return SampleGrid::Region{firstOfDrawable[hit.id], size, size.x}.at({point.lightTexel, 0});
  }
  const LightVolume& volume = drawable.lightVolume;
  const vec3 place = volume.placeOf(point.position, normalizeOr(point.normal, vec3(0)));
  return SampleGrid::Region{firstOfDrawable[hit.id], volume.size, volume.size.x}.at(place + 0.5F);
}

}  // namespace glowroom
