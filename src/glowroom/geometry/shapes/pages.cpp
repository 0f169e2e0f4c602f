// Half of an open book: a block of leaves that rise out of the gutter, and a loose one on top.
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

/// With a `pattern_size` of this, one tile of writing lies across both halves.
constexpr float kSpread = 0.3F;
constexpr vec2 kBlank(0, 0.14F);  ///< a place on that tile with no ink

struct Block {
  vec3 size;
  float side;

  /// `out` is from the gutter, `up` from the foot of the page, and `layer` from the cover: each from 0 to 1.
  [[nodiscard]] vec3 at(float out, float up, float layer) const {
    const float rise = 0.2F + (1 - std::exp(-out / 0.075F)) * (0.56F + 0.95F * std::exp(-2.8F * out));
    // The upper leaves spend more of their width on the curve, so the edges fan out.
    const float reach = out * (1 - 0.045F * layer);
    return size * vec3(side * (reach - 0.5F), layer * rise - 0.5F, 0.5F - up);
  }
  /// The distance from the gutter of a place across the sheet, with most places where the leaves bend.
  [[nodiscard]] float outAt(float u) const {
    const float even = side > 0 ? u : 1 - u;
    return even < 0.4F ? even * (0.15F + even) : 0.22F + 1.3F * (even - 0.4F);
  }
};

void addEdges(MeshBuilder& builder, const Block& block, std::uint32_t seed) {
  constexpr int kLayers = 8;
  constexpr int kSteps = 10;
  const auto point = [&](float out, float up, int layer, vec3 normal) {
    const float stray = unitFloat(hash(seed, layer));
    const vec3 place = block.at(out, up, ratio(layer, kLayers)) - normal * 0.05F * block.size.y * stray;
    return SurfacePoint{place, normal + vec3(0, 0.6F, 0), vec3(1.1F) * (layer % 2 == 1 ? 0.7F - 0.5F * stray : 1),
                        kBlank};
  };
  builder.addSheet({kSteps + 1, kLayers + 1}, [&](int u, int v) {
    return point(block.outAt(ratio(u, kSteps)), 0, v, {0, 0, 1});
  });
  builder.addSheet({kSteps + 1, 2}, [&](int u, int v) {
    return point(block.outAt(1 - ratio(u, kSteps)), 1, v * kLayers, {0, 0, -1});
  });
  builder.addSheet({2, kLayers + 1}, [&](int u, int v) {
    return point(1, ratio(block.side > 0 ? u : 1 - u, 1), v, {block.side, 0, 0});
  });
}

/// The loose leaf is cockled, and rolls up at the corner by which it is turned.
vec3 looseLeaf(const Block& block, float out, float up, std::uint32_t seed) {
  const vec3 size = block.size;
  const float cockle = 0.5F + 0.5F * lumps({3 * out, 0, 4 * up}, seed);
  vec3 place = block.at(out, up, 1);
  place.y += size.y * (0.02F + 0.11F * cockle * saturate(3 * out) + 0.2F * square(cube(out)) * cockle);

  const bool atHead = block.side > 0;
  const vec3 towards = glm::normalize(vec3(block.side, 0, atHead ? -0.8F : 0.8F));
  const float span = (atHead ? 0.36F : 0.27F) * std::min(size.x, size.z);
  const float past = std::max(glm::dot(place - block.at(1, atHead ? 1 : 0, 1), towards) + span, 0.0F);
  const float angle = (atHead ? 0.7F : 0.42F) * past / span;
  return place + past * (towards * (std::cos(angle) - 1) + vec3(0, std::sin(angle) * angle, 0) * 0.8F);
}

}  // namespace

void addPages(MeshBuilder& builder, const Geometry& block, float side) {
  constexpr float kPaper = 0.0002F;
  const Block leaves{block.size, side};
  const std::uint32_t seed = hash(block.seed, side > 0 ? 1 : 0);
  addTwoSided(builder, {19, 11}, kPaper, [&](float u, float v) {
    const float out = leaves.outAt(u);
    // The gutter is narrower than the light samples, so its shade is painted in.
    return SurfacePoint{.position = looseLeaf(leaves, out, v, seed),
                        .tint = vec3(1 - 0.6F * bell(out / 0.025F)),
                        .uv = kSpread * vec2(side * 0.48F * out, 0.68F * (v - 0.5F))};
  });
  addEdges(builder, leaves, seed);
  builder.addSheet({21, 2}, [&](int u, int v) {
    return SurfacePoint{.position = leaves.at(leaves.outAt(ratio(u, 20)), ratio(v, 1), 1), .uv = kBlank};
  });
}

}  // namespace glowroom
