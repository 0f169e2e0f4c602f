// The points at which light is baked: one for each texel of every drawable's light texture.
#pragma once

#include "glowroom/core/parallel.hpp"
#include "glowroom/scene/stage.hpp"

namespace glowroom {

struct LightSample {
  vec3 position{0};
  vec3 normal{0};  ///< zero where no surface covers the texel
  vec3 albedo{0};
  int pattern = 0;  ///< 0 to 8: its place in a 3 x 3 block, whose members share out one set of rays between them
  bool usable = false;
};

/// Samples in rectangles of neighbours.
struct SampleGrid {
  struct Patch {
    std::size_t first = 0;
    ivec2 size{0};
    int stride = 0;  ///< from one row to the next
    [[nodiscard]] std::size_t at(int x, int y) const { return first + static_cast<std::size_t>(y) * stride + x; }
  };

  std::vector<LightSample> samples;
  std::vector<Patch> patches;

  /// Averages each 3 x 3 block, which cancels the pattern, and fills unusable samples in from their neighbours.
  /// `known` says which values can be trusted, and spreads by one sample.
  template <class Value>
  void smooth(std::vector<Value>& values, std::vector<char>& known) const;
  [[nodiscard]] std::vector<char> usable() const;
};

struct LightSamples {
  explicit LightSamples(const Stage& stage);

  SampleGrid fine;
  std::vector<std::size_t> firstOfDrawable;
  /// One sample for each block of fine ones, for light that changes slowly.
  SampleGrid coarse;
  std::vector<std::uint32_t> coarseOfFine;

  /// The fine sample nearest to where a ray has hit.
  [[nodiscard]] std::size_t at(const Stage& stage, const RayHit& hit) const;

 private:
  void addDrawable(const Drawable& drawable);
  void addCoarse(const SampleGrid::Patch& patch);
};

template <class Value>
void SampleGrid::smooth(std::vector<Value>& values, std::vector<char>& known) const {
  const std::vector<Value> before = values;
  const std::vector<char> knownBefore = known;
  parallelFor(patches.size(), 16, [&](std::size_t index) {
    const Patch& patch = patches[index];
    for (int cell = 0; cell < patch.size.x * patch.size.y; ++cell) {
      const ivec2 here(cell % patch.size.x, cell / patch.size.x);
      const std::size_t centre = patch.at(here.x, here.y);
      Value sum(0);
      float total = 0;
      for (int y = std::max(here.y - 1, 0); y <= std::min(here.y + 1, patch.size.y - 1); ++y) {
        for (int x = std::max(here.x - 1, 0); x <= std::min(here.x + 1, patch.size.x - 1); ++x) {
          if (knownBefore[patch.at(x, y)] == 0) continue;
          const float weight =
              1e-3F + square(square(saturate(glm::dot(samples[centre].normal, samples[patch.at(x, y)].normal))));
          sum += weight * before[patch.at(x, y)];
          total += weight;
        }
      }
      if (total == 0) continue;
      values[centre] = sum / total;
      known[centre] = 1;
    }
  });
}

}  // namespace glowroom
