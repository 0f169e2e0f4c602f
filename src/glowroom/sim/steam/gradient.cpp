#include "glowroom/sim/steam/gradient.hpp"

#include "glowroom/core/parallel.hpp"
#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

constexpr int kMinTexels = 256;
constexpr int kMaxTexels = 1024;

using Formula = float (*)(vec2 uv);

Formula builtIn(std::string_view name) {
  if (name == "bottom") return [](vec2 uv) { return uv.y; };
  if (name == "top") return [](vec2 uv) { return 1 - uv.y; };
  if (name == "sides") return [](vec2 uv) { return 1 - std::abs(2 * uv.x - 1); };
  if (name == "centre") return [](vec2 uv) { return glm::length(uv - 0.5F) * std::numbers::sqrt2_v<float>; };
  if (name == "even") return [](vec2) { return 0.5F; };
  // Indoors, glass is coldest in its corners and along the bottom.
  return [](vec2 uv) {
    const vec2 inside = 4.0F * uv * (1.0F - uv);
    return std::min(1.25F * std::sqrt(inside.x * inside.y) * (0.25F + uv.y), 1.0F);
  };
}

/// The mean grey of the picture's pixels under one texel.
float greyOf(const Image& picture, ivec2 texel, ivec2 size) {
  const ivec2 from = ivec2(texel.x, size.y - 1 - texel.y) * picture.size / size;
  const ivec2 to = glm::max(from + 1, ivec2(texel.x + 1, size.y - texel.y) * picture.size / size);
  const ivec2 stride = (to - from) / 4 + 1;
  vec2 sum(0);
  for (int y = from.y; y < to.y; y += stride.y) {
    for (int x = from.x; x < to.x; x += stride.x) {
      sum += vec2(luminance(picture.stored(static_cast<std::size_t>(y) * picture.size.x + x)), 1);
    }
  }
  return sum.x / sum.y;
}

/// From about -1 to 1. Each layer is turned, so that no grid shows.
float fbm(vec2 point, std::uint32_t seed) {
  const glm::mat2 turnAndShrink(1.68F, 1.26F, -1.26F, 1.68F);
  float sum = 0;
  float weight = 1;
  for (std::uint32_t layer = 0; layer < 4; ++layer) {
    point = turnAndShrink * point;
    sum += weight * (valueNoise(0.5F * point, hash(seed, layer)) - 0.5F);
    weight *= 0.55F;
  }
  return sum;
}

}  // namespace

Gradient::Gradient(const PaneParams& params, const Image* picture, std::uint32_t seed)
    : size(picture != nullptr ? glm::clamp(picture->size, kMinTexels, kMaxTexels) : ivec2(kMinTexels)),
      values(static_cast<std::size_t>(size.x) * size.y) {
  const Formula formula = builtIn(params.gradient);
  parallelFor(size.y, kMinTexels / 2, [&](std::size_t y) {
    for (int x = 0; x < size.x; ++x) {
      const vec2 uv = (vec2(x, y) + 0.5F) / vec2(size);
      const float plain = picture != nullptr ? greyOf(*picture, {x, y}, size) : formula(uv);
      values[y * size.x + x] = saturate(plain + params.noise * fbm(uv * params.size / params.noiseSize, seed));
    }
  });
}

}  // namespace glowroom
