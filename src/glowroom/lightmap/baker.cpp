#include "glowroom/lightmap/baker.hpp"

#include <glm/gtc/packing.hpp>

#include "glowroom/core/interrupt.hpp"
#include "glowroom/lightmap/bulb_light.hpp"

namespace glowroom {
namespace {

constexpr float kContactReach = 0.09F;
constexpr float kTouchingWindow = 0.02F;  // so near that rays aimed at random points of a window would miss its light
constexpr int kBounces = 3;

/// One column for each of sky, emitters and lights.
using Layers = mat3;

/// Point `index` of `count`, for a sample with that pattern. A 3 x 3 block together covers the square evenly.
vec2 spread(int index, int count, int pattern) {
  const int place = 9 * index + pattern * 4 % 9;
  return {ratio(2 * place + 1, 18 * count), glm::fract(static_cast<float>(place) * (std::numbers::phi_v<float> - 1))};
}

/// Denser towards the normal, as a surface weighs the light that it gets.
vec3 overHemisphere(const mat3& basis, vec2 point) {
  const float radius = std::sqrt(point.x);
  return basis * vec3(radius * std::cos(kTau * point.y), radius * std::sin(kTau * point.y), std::sqrt(1 - point.x));
}

/// The city below the horizon is darker than the sky.
float skyBrightness(vec3 direction) { return 0.3F + 0.7F * glm::smoothstep(-0.15F, 0.1F, direction.y); }

/// An emitter or a light node, as a rod with rounded ends.
struct Capsule {
  vec3 from;
  vec3 to;
  float radius;
  vec3 color;
  const Emitter* emitter = nullptr;
};

class Baker {
 public:
  Baker(const RenderScene& renderScene, BakeEffort effort, std::stop_token stop)
      : renderScene_(renderScene),
        points_(renderScene),
        stop_(std::move(stop)),
        rays_(effort == BakeEffort::Full ? 6 : 1) {
    for (const Emitter& emitter : renderScene.emitters)
      emitters_.push_back({emitter.bottom, emitter.top, emitter.radius, vec3(emitter.strength), &emitter});
    for (const PlacedLight& light : renderScene.lights)
      lights_.push_back({light.position, light.position, light.radius, light.color});
    std::ranges::copy_if(renderScene.openings, std::back_inserter(windows_),
                         [](const Opening& window) { return !window.mirror; });
  }

  std::vector<Lightmap::Texture> bake() {
    const std::vector<vec4> visibility = traceVisibility();
    traceBulbs();
    const std::vector<Layers> bounced = bounce(visibility);
    std::vector<Lightmap::Texture> textures;
    for (std::size_t drawable = 0; drawable < renderScene_.drawables.size(); ++drawable) {
      const ivec3 size = renderScene_.drawables[drawable].lightSize();
      const std::size_t count = static_cast<std::size_t>(size.x) * size.y * size.z;
      Lightmap::Texture& texture = textures.emplace_back(Lightmap::kLayers * count);
      for (std::size_t texel = 0; texel < count; ++texel) {
        const std::size_t i = points_.firstOfDrawable[drawable] + texel;
        const float occlusion = visibility[i].w;
        texture[texel] = glm::packHalf4x16({visibility[i].x + occlusion * bounced[i][0], occlusion});
        texture[count + texel] = glm::packHalf4x16({glm::min(occlusion * bounced[i][1], 1e4F), visibility[i].y});
        texture[2 * count + texel] = glm::packHalf4x16({glm::min(occlusion * bounced[i][2], 1e4F), visibility[i].z});
      }
    }
    return textures;
  }

 private:
  [[nodiscard]] bool stopped() const { return stop_.stop_requested() || interrupted; }

  /// For each fine sample: sky light through the windows, the visibility of the emitters and of the other lights, and
  /// occlusion.
  std::vector<vec4> traceVisibility() {
    SampleGrid& grid = points_.fine;
    std::vector<vec4> visibility(grid.samples.size(), vec4(0));
    parallelFor(visibility.size(), 512, [&](std::size_t i) {
      LightSample& sample = grid.samples[i];
      if (!sample.usable || stopped()) return;
      const float occlusion = ambientOcclusionAt(sample);
      sample.usable = occlusion >= 0;
      if (sample.usable) visibility[i] = {visibilityAt(sample), occlusion};
    });
    std::vector<char> known = grid.usable();
    for (int pass = 0; pass < 2; ++pass) grid.smooth(visibility, known);
    return visibility;
  }

  void traceBulbs() {
    const BulbLight bulbs(renderScene_);
    const SampleGrid& grid = points_.fine;
    fromBulbs_.assign(grid.samples.size(), vec3(0));
    parallelFor(fromBulbs_.size(), 512, [&](std::size_t i) {
      if (grid.samples[i].usable && !stopped()) fromBulbs_[i] = bulbs.at(grid.samples[i], (rays_ + 1) / 2);
    });
    std::vector<char> known = grid.usable();
    grid.smooth(fromBulbs_, known);
  }

  /// Below 0 for a sample inside something, whose darkness would leak out round it.
  [[nodiscard]] float ambientOcclusionAt(const LightSample& sample) const {
    const mat3 basis = basisAround(sample.normal);
    float closed = 0;
    int shapeBacks = 0;
    int modelBacks = 0;
    for (int ray = 0; ray < rays_; ++ray) {
      const auto hit = renderScene_.blockers.nearest(
          {sample.position, overHemisphere(basis, spread(ray, rays_, sample.pattern))}, 2 * kContactReach);
      if (!hit) continue;
      closed += square(saturate(1 - hit->distance / kContactReach));
      if (hit->backFace) ++(renderScene_.drawables[hit->id].role == Drawable::Role::Model ? modelBacks : shapeBacks);
    }
    // A model need not be closed, so it takes more to show that a sample is inside one.
    const bool inside = 3 * shapeBacks > rays_ || 5 * modelBacks > 4 * rays_;
    return inside ? -1 : 1 - 0.97F * ratio(closed, rays_);
  }

  /// Aims rays at the windows, which few random rays would find.
  [[nodiscard]] float windowLight(const LightSample& sample) const {
    float light = 0;
    for (const Opening& window : windows_) {
      const vec3 area = window.areaVector();
      const float softening = 0.02F * glm::length(area);
      for (int ray = 0; ray < rays_; ++ray) {
        const vec2 onWindow = (spread(ray, rays_, sample.pattern) - 0.5F) * window.size;
        const vec3 offset = transformPoint(window.worldFromOpening, vec3(onWindow, 0)) - sample.position;
        const vec3 direction = normalizeOr(offset, sample.normal);
        const float nDotL = glm::dot(direction, sample.normal);
        if (nDotL <= 0 || renderScene_.blockers.blocked({sample.position, direction})) continue;
        light += skyBrightness(direction) * nDotL * std::abs(glm::dot(direction, area)) /
                 (glm::dot(offset, offset) + softening);
      }
    }
    return std::min(ratio(light, rays_) / kPi, 1.0F);
  }

  static vec3 unshadowed(const LightSample& sample, const Capsule& source, vec3 point) {
    const vec3 offset = point - sample.position;
    const float nDotL = std::max(glm::dot(normalizeOr(offset, sample.normal), sample.normal), 0.0F);
    return source.color * nDotL / (glm::dot(offset, offset) + 2 * square(source.radius));
  }

  /// Weighted by brightness, so that the shader's unshadowed sum times this visibility is the shadowed sum.
  [[nodiscard]] float visibilityOf(LightSample sample, const std::vector<Capsule>& sources) const {
    if (sources.empty()) return 0;
    const int rays = std::max(rays_ / static_cast<int>(sources.size()), (rays_ + 1) / 2);
    float seen = 0;
    float total = 0;
    for (const Capsule& source : sources) {
      const mat3 basis = basisAround(normalizeOr(sample.position - 0.5F * (source.from + source.to), vec3(0, 1, 0)));
      if (sample.inVolume) sample.normal = -basis[2];
      const bool ball = source.emitter == nullptr;
      const float share = ball ? 1 : source.emitter->shareToward(sample.position);
      for (int ray = 0; ray < rays; ++ray) {
        const vec2 place = spread(ray, rays, sample.pattern);
        const vec3 aside =
            source.radius * (ball ? overHemisphere(basis, place) : basis * vec3(2 * place.y - 1, 0, 0.8F));
        const vec3 point = glm::mix(source.from, source.to, place.x) + aside;
        const float brightness = luminance(unshadowed(sample, source, point));
        total += brightness;
        if (brightness > 0 && !renderScene_.blockers.blocked({sample.position, point - sample.position}, 0.99F))
          seen += share * brightness;
      }
    }
    return total > 0 ? seen / total : 0;
  }

  [[nodiscard]] vec3 visibilityAt(const LightSample& sample) const {
    return {windowLight(sample), visibilityOf(sample, emitters_), visibilityOf(sample, lights_)};
  }

  [[nodiscard]] Layers directLight(const LightSample& sample, vec3 visibility) const {
    const auto sum = [&](const std::vector<Capsule>& sources) {
      vec3 light(0);
      for (const Capsule& source : sources) light += unshadowed(sample, source, 0.5F * (source.from + source.to));
      return light;
    };
    return {vec3(visibility.x), visibility.y * sum(emitters_), visibility.z * sum(lights_)};
  }

  /// The direct light on the other side of a thin sheet, which takes on more of the sheet's hue on its way through.
  [[nodiscard]] Layers transmitted(LightSample sample) const {
    constexpr float kThickness = 0.003F;
    sample.position -= kThickness * sample.normal;
    sample.normal = -sample.normal;
    const vec3 tint = sample.translucency * sample.albedo / std::max(largest(sample.albedo), 1e-3F);
    return glm::matrixCompMult(directLight(sample, visibilityAt(sample)), Layers(tint, tint, tint));
  }

  /// Fills in the coarse samples, and returns the direct light on each.
  std::vector<Layers> directOnCoarse(const std::vector<vec4>& visibility) {
    std::vector<LightSample>& blocks = points_.coarse.samples;
    std::vector<Layers> direct(blocks.size(), Layers(0));
    std::vector<float> counts(blocks.size());
    for (std::size_t i = 0; i < visibility.size(); ++i) {
      const LightSample& sample = points_.fine.samples[i];
      if (!sample.usable) continue;
      const std::size_t block = points_.coarseOfFine[i];
      Layers light = directLight(sample, visibility[i]);
      light[2] += fromBulbs_[i];
      direct[block] += (light - direct[block]) / ++counts[block];
      // The fifth of nine is the block's middle.
      if (counts[block] <= 5)
        blocks[block] = {sample.position, sample.normal, sample.albedo, blocks[block].pattern, true, sample.inVolume};
    }
    return direct;
  }

  /// Finds once what each coarse sample sees, and then passes light along those lines for each bounce.
  std::vector<Layers> bounce(const std::vector<vec4>& visibility) {
    const std::vector<Layers> direct = directOnCoarse(visibility);
    const SampleGrid& grid = points_.coarse;
    const int rays = 7 * rays_;
    std::vector<std::vector<std::uint32_t>> seen(direct.size());
    std::vector<float> openSky(direct.size());
    parallelFor(direct.size(), 64, [&](std::size_t i) {
      const LightSample& sample = grid.samples[i];
      if (!sample.usable || stopped()) return;
      const mat3 basis = basisAround(sample.normal);
      seen[i].reserve(rays);
      for (int index = 0; index < rays; ++index) {
        const Ray ray{sample.position, overHemisphere(basis, spread(index, rays, sample.pattern))};
        if (const auto hit = renderScene_.blockers.nearest(ray)) {
          if (!hit->backFace) seen[i].push_back(points_.coarseOfFine[points_.at(renderScene_, *hit)]);
        } else if (std::ranges::none_of(
                       windows_, [&](const Opening& window) { return window.intersect(ray) > kTouchingWindow; })) {
          openSky[i] += ratio(skyBrightness(ray.direction), rays);
        }
      }
    });

    std::vector<Layers> arriving(direct.size(), Layers(0));
    std::vector<Layers> leaving(direct.size());
    std::vector<char> known;
    for (int pass = 0; pass < kBounces && !stopped(); ++pass) {
      for (std::size_t i = 0; i < direct.size(); ++i) {
        const vec3 albedo = grid.samples[i].albedo;
        leaving[i] =
            glm::matrixCompMult(direct[i] + arriving[i], Layers(albedo, albedo, albedo)) / static_cast<float>(rays);
      }
      parallelFor(direct.size(), 2048, [&](std::size_t i) {
        arriving[i] = Layers(vec3(openSky[i]), vec3(0), vec3(0));
        for (const std::uint32_t other : seen[i]) arriving[i] += leaving[other];
      });
      known = grid.usable();
      grid.smooth(arriving, known);
    }
    known = grid.usable();
    grid.smooth(arriving, known);

    std::vector<Layers> bounced(visibility.size());
    parallelFor(bounced.size(), 2048, [&](std::size_t i) {
      const LightSample& sample = points_.fine.samples[i];
      bounced[i] = arriving[points_.coarseOfFine[i]];
      if (sample.translucency > 0 && !stopped()) bounced[i] += transmitted(sample);
    });
    std::vector<char> all(bounced.size(), 1);
    points_.fine.smooth(bounced, all);
    for (std::size_t i = 0; i < bounced.size(); ++i) bounced[i][2] += fromBulbs_[i];
    return bounced;
  }

  const RenderScene& renderScene_;
  LightSamples points_;
  std::stop_token stop_;
  int rays_;
  std::vector<Capsule> emitters_;
  std::vector<Capsule> lights_;
  std::vector<Opening> windows_;
  std::vector<vec3> fromBulbs_;  ///< on each fine sample
};

}  // namespace

Lightmap bakeLightmap(std::shared_ptr<const RenderScene> renderScene, BakeEffort effort, const std::stop_token& stop) {
  auto textures = Baker(*renderScene, effort, stop).bake();
  return {std::move(renderScene), std::move(textures)};
}

}  // namespace glowroom
