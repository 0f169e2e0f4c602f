// The points at which light is baked: one for each texel of every drawable's light texture.
#pragma once

#include "glowroom/core/parallel.hpp"
#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

struct LightSample {
  vec3 position{0};
  vec3 normal{0};  ///< zero where no surface covers the texel
  vec3 albedo{0};
  int pattern = 0;  ///< 0 to 8: its place in a 3 x 3 block, whose members share out one set of rays between them
  bool usable = false;
  bool inVolume = false;  ///< it stands in the air, where surfaces that face other ways may read it too
  float translucency = 0;

  /// From 0 to 1: how well a neighbour's light would do for this sample.
  [[nodiscard]] float likenessTo(const LightSample& other) const {
    if (!inVolume) return saturate(glm::dot(normal, other.normal));
    // They share the same air, unless one lies behind the other's surface.
    const vec3 toOther = normalizeOr(other.position - position, vec3(0));
    return 1 - square(std::max({-glm::dot(normal, toOther), glm::dot(other.normal, toOther), 0.0F}));
  }
};

/// Samples in boxes of neighbours: flat ones for the charts of a shape, and one volume for a model.
struct SampleGrid {
  struct Region {
    std::size_t first = 0;
    ivec3 size{0};
    int stride = 0;  ///< from one row to the next

    [[nodiscard]] bool isVolume() const { return size.z > 1; }
    [[nodiscard]] int count() const { return size.x * size.y * size.z; }
    [[nodiscard]] ivec3 place(int index) const {
      return {index % size.x, index / size.x % size.y, index / size.x / size.y};
    }
    [[nodiscard]] std::size_t at(ivec3 place) const {
      return first + static_cast<std::size_t>(place.z * size.y + place.y) * stride + place.x;
    }
  };

  std::vector<LightSample> samples;
  std::vector<Region> regions;

  /// Averages each 3 x 3 block, which cancels the pattern, and fills unusable samples in from their neighbours.
  /// `known` says which values can be trusted, and spreads by one sample.
  template <class Value>
  void smooth(std::vector<Value>& values, std::vector<char>& known) const;
  [[nodiscard]] std::vector<char> usable() const;

 private:
  /// The weighted sum of the known values round a sample, and the sum of the weights.
  template <class Value>
  [[nodiscard]] std::pair<Value, float> sumAround(const Region& region, ivec3 here, const std::vector<Value>& values,
                                                  const std::vector<char>& known) const;
};

struct LightSamples {
  explicit LightSamples(const RenderScene& renderScene);

  SampleGrid fine;
  std::vector<std::size_t> firstOfDrawable;  ///< the same for all parts of a model
  /// One sample for each block of fine ones, for light that changes slowly.
  SampleGrid coarse;
  std::vector<std::uint32_t> coarseOfFine;

  /// The fine sample nearest to where a ray has hit.
  [[nodiscard]] std::size_t at(const RenderScene& renderScene, const RayHit& hit) const;

 private:
  void addCharts(const Drawable& drawable);
  /// `distances` has, for each point of the volume, how far it is from the sample that it holds.
  void addToVolume(const Drawable& drawable, std::vector<float>& distances);
  void addCoarse(const SampleGrid::Region& region);
};

template <class Value>
std::pair<Value, float> SampleGrid::sumAround(const Region& region, ivec3 here, const std::vector<Value>& values,
                                              const std::vector<char>& known) const {
  const LightSample& centre = samples[region.at(here)];
  const ivec3 min = glm::max(here - 1, 0);
  const ivec3 max = glm::min(here + 1, region.size - 1);
  Value sum(0);
  float total = 0;
  for (int z = min.z; z <= max.z; ++z) {
    for (int y = min.y; y <= max.y; ++y) {
      for (std::size_t i = region.at({min.x, y, z}); i <= region.at({max.x, y, z}); ++i) {
        if (known[i] == 0) continue;
        const float weight = 1e-3F + square(square(centre.likenessTo(samples[i])));
        sum += weight * values[i];
        total += weight;
      }
    }
  }
  return {sum, total};
}

template <class Value>
void SampleGrid::smooth(std::vector<Value>& values, std::vector<char>& known) const {
  const std::vector<Value> before = values;
  const std::vector<char> knownBefore = known;
  // By slices, so that one model's volume is shared among the cores.
  std::vector<std::pair<const Region*, int>> slices;
  for (const Region& region : regions) {
    for (int z = 0; z < region.size.z; ++z) slices.emplace_back(&region, z);
  }
  parallelFor(slices.size(), 8, [&](std::size_t index) {
    const auto [region, z] = slices[index];
    for (int y = 0; y < region->size.y; ++y) {
      for (int x = 0; x < region->size.x; ++x) {
        const auto [sum, total] = sumAround(*region, {x, y, z}, before, knownBefore);
        if (total == 0) continue;
        values[region->at({x, y, z})] = sum / total;
        known[region->at({x, y, z})] = 1;
      }
    }
  });
}

}  // namespace glowroom
