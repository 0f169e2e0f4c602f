#include "glowroom/scene/light_samples.hpp"

namespace glowroom {
namespace {

constexpr int kBlock = 3;
constexpr float kLift = 0.0006F;  // off the surface, so that rays do not hit their own start

int patternAt(int x, int y) { return x % 3 + 3 * (y % 3); }
float cross(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }

vec3 meanAlbedo(const Drawable& drawable) {
  const Material& material = drawable.material;
  const float second = material.pattern == Pattern::Plain ? 0 : 0.35F;
  const bool textured = drawable.textures && drawable.textures->color;
  return glm::mix(material.color.linear(), material.secondColor.linear(), second) * drawable.tint *
         (textured ? drawable.textures->color->meanColor() : vec3(1));
}

}  // namespace

std::vector<char> SampleGrid::usable() const {
  std::vector<char> flags;
  for (const LightSample& sample : samples) flags.push_back(sample.usable ? 1 : 0);
  return flags;
}

LightSamples::LightSamples(const Stage& stage) {
  for (const Drawable& drawable : stage.drawables) addDrawable(drawable);
  coarseOfFine.resize(fine.samples.size());
  for (const SampleGrid::Patch& patch : fine.patches) addCoarse(patch);
}

/// Draws the mesh's triangles into its light texture, keeping the point of the surface at each texel's centre.
void LightSamples::addDrawable(const Drawable& drawable) {
  const Mesh& mesh = drawable.mesh->mesh();
  const SampleGrid::Patch whole{fine.samples.size(), mesh.lightSize, mesh.lightSize.x};
  firstOfDrawable.push_back(whole.first);
  fine.samples.resize(whole.at(0, whole.size.y));
  const mat3 normalMatrix = glm::transpose(glm::inverse(mat3(drawable.worldFromMesh)));
  const vec3 albedo = meanAlbedo(drawable);

  constexpr float kSlack = 0.002F;  // texels lie exactly on the edges of a chart
  for (const glm::uvec3 triangle : mesh.triangles) {
    const Vertex& a = mesh.vertices[triangle.x];
    const Vertex& b = mesh.vertices[triangle.y];
    const Vertex& c = mesh.vertices[triangle.z];
    const float area = cross(b.lightTexel - a.lightTexel, c.lightTexel - a.lightTexel);
    const ivec2 low(glm::ceil(glm::min(a.lightTexel, glm::min(b.lightTexel, c.lightTexel)) - 0.5F - kSlack));
    const ivec2 high(glm::floor(glm::max(a.lightTexel, glm::max(b.lightTexel, c.lightTexel)) - 0.5F + kSlack));
    for (int y = low.y; y <= high.y && std::abs(area) > 1e-9F; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const vec2 offset = vec2(x, y) + 0.5F - a.lightTexel;
        const vec2 bc =
            vec2(cross(offset, c.lightTexel - a.lightTexel), cross(b.lightTexel - a.lightTexel, offset)) / area;
        const vec3 weights(1 - bc.x - bc.y, bc);
        if (largest(-weights) > kSlack) continue;
        const vec3 normal = normalizeOr(normalMatrix * (mat3(a.normal, b.normal, c.normal) * weights), vec3(0, 1, 0));
        const vec3 position =
            transformPoint(drawable.worldFromMesh, mat3(a.position, b.position, c.position) * weights) + kLift * normal;
        // A model may have several layers over one texel. The outermost is the one seen.
        LightSample& sample = fine.samples[whole.at(x, y)];
        if (sample.usable && glm::dot(position - sample.position, normal) <= 0) continue;
        sample = {position, normal, glm::min(albedo * a.color, 0.9F), patternAt(x, y), true};
      }
    }
  }
  for (const Chart& chart : mesh.charts)
    fine.patches.push_back({whole.at(chart.corner.x, chart.corner.y), chart.size, whole.stride});
}

void LightSamples::addCoarse(const SampleGrid::Patch& patch) {
  const ivec2 size = (patch.size + kBlock - 1) / kBlock;
  const SampleGrid::Patch blocks{coarse.samples.size(), size, size.x};
  coarse.patches.push_back(blocks);
  coarse.samples.resize(blocks.at(0, size.y));
  for (int y = 0; y < patch.size.y; ++y) {
    for (int x = 0; x < patch.size.x; ++x) {
      const std::size_t block = blocks.at(x / kBlock, y / kBlock);
      coarseOfFine[patch.at(x, y)] = static_cast<std::uint32_t>(block);
      coarse.samples[block].pattern = patternAt(x / kBlock, y / kBlock);
    }
  }
}

std::size_t LightSamples::at(const Stage& stage, const RayHit& hit) const {
  const Mesh& mesh = stage.drawables[hit.id].mesh->mesh();
  const auto texel = [&](int corner) { return mesh.vertices[mesh.triangles[hit.triangle][corner]].lightTexel; };
  const ivec2 nearest(texel(0) + hit.barycentric.x * (texel(1) - texel(0)) + hit.barycentric.y * (texel(2) - texel(0)));
  return firstOfDrawable[hit.id] + static_cast<std::size_t>(nearest.y) * mesh.lightSize.x + nearest.x;
}

}  // namespace glowroom
