#include "glowroom/effects/common/blur.hpp"

#include "common/downsample.h"
#include "common/gaussian.h"
#include "glowroom/effects/common/screen_region.hpp"

namespace glowroom {
namespace {

using namespace glsl::blur;

/// (offset, weight) for the centre and then each pair of texels, which one bilinear fetch reads together.
/// `reach` is in texels.
std::vector<vec2> pairedTaps(float sigma, float reach) {
  const auto weight = [&](int texel) { return std::exp(-0.5F * square(ratio(texel, std::max(sigma, 1e-3F)))); };
  int pairs = std::clamp(static_cast<int>(std::ceil(reach / 2 - 0.01F)), 0, MAX_PAIRS);
  if (pairs > MAX_UNROLLED_PAIRS) pairs += pairs % 2;
  std::vector<vec2> taps{{0, 1}};
  float total = 1;
  for (int texel = 1; texel < 2 * pairs; texel += 2) {
    const float both = weight(texel) + weight(texel + 1);
    taps.emplace_back(static_cast<float>(texel) + weight(texel + 1) / std::max(both, 1e-30F), both);
    total += 2 * both;
  }
  for (vec2& tap : taps) tap.y /= total;
  return taps;
}

}  // namespace

Cutoff Cutoff::atPlane(GLuint depth, ivec2 size, const mat4& clipFromPlane) {
  const glm::dvec4 inClip = glm::transpose(glm::inverse(glm::dmat4(clipFromPlane))) * glm::dvec4(0, 0, 1, 0);
  if (std::abs(inClip.z) < 1e-12) return {};  // edge-on
  const glm::dvec3 ndc = -glm::dvec3(inClip.x, inClip.y, inClip.w) / inClip.z;
  return {depth, vec3(ndc.x / size.x, ndc.y / size.y, 0.5 * (ndc.z - ndc.x - ndc.y) + 0.5)};
}

Reduced Downsample::draw(gl::Device& device, const Reduced& source, int factor, const Cutoff& cutoff, ivec4 region) {
  target_.ensure(GL_RGBA16F, blocksOver(source.size, factor));
  device.beginPass(target_, {.region = blocksTouched(region, source.scale * factor)});
  device.use("common/downsample.frag",
             {{"FACTOR", factor}, {"CUTOFF", cutoff.depth != 0}, {"WEIGHTED", source.scale > 1}});
  device.set(uDownsample, {.plane = cutoff.plane, .invSourceSize = 1.0F / vec2(source.size)});
  device.bind(uSource, source.texture, source.scale > 1 ? gl::Sampling::Bordered : gl::Sampling::Linear);
  device.bind(uDepth, cutoff.depth);
  device.drawScreen();
  // Of a box, or of the overlapping weights in downsample.frag.
  const float texels = source.scale == 1 ? ratio(factor * factor - 1, 12) : factor == 2 ? 0.75F : 2.75F;
  return {target_.id(), target_.size(), source.scale * factor,
          source.variance + texels * square(static_cast<float>(source.scale))};
}

Reduced Blur::gaussian(gl::Device& device, const Reduced& source, float sigmaTexels, float reach, ivec4 region) {
  const std::vector<vec2> taps = pairedTaps(sigmaTexels, reach);
  const int pairs = static_cast<int>(taps.size()) - 1;
  device.use("common/gaussian.frag", {{"PAIRS", std::min(pairs, MAX_UNROLLED_PAIRS + 1)}});
  GaussianUniforms uniforms{.texelStep = {}, .pairs = pairs, .taps = {}};
  glsl::fill(uniforms.taps, taps, [](vec2 tap) { return vec4(tap, 0, 0); });
  const auto pass = [&](GLuint from, gl::Target& to, vec2 direction) {
    to.ensure(GL_RGBA16F, source.size);
    device.beginPass(to, {.region = blocksTouched(region, source.scale)});
    uniforms.texelStep = direction / vec2(source.size);
    device.set(uGaussian, uniforms);
    // Past the edge there is no weight. Repeating the edge would make a light flare as it leaves the picture.
    device.bind(uSource, from, gl::Sampling::Bordered);
    device.drawScreen();
  };
  pass(source.texture, across_, {1, 0});
  pass(across_.id(), blurred_, {0, 1});
  return {blurred_.id(), source.size, source.scale};
}

Reduced Blur::fullSize(gl::Device& device, const Reduced& source, float sigma, const Cutoff& cutoff) {
  sharp_ = downsamples_[0].draw(device, source, 1, cutoff);
  return gaussian(device, sharp_, sigma, 3 * sigma, ivec4(0));
}

Reduced Blur::reduced(gl::Device& device, const Reduced& source, float sigma, const Cutoff& cutoff, ivec4 region) {
  // With fewer texels of sigma than this, bright points shimmer as they move. Past the first 4 x 4 box, the overlapping
  // weights allow a little less.
  int scale = source.scale;
  while (sigma >= (scale < 4 ? 1.95F : 1.5F) * 2 * static_cast<float>(scale)) scale *= 2;

  // What is left from earlier frames outside the region spreads in by the taps, and by a texel or two in each
  // resampling.
  if (region.z > region.x) region = grown(region, static_cast<int>(4 * sigma) + 8 * scale);

  Reduced small = source;
  for (std::size_t level = 0; small.scale < scale || (level == 0 && source.scale == 1); ++level) {
    if (level == downsamples_.size()) downsamples_.emplace_back();
    small = downsamples_[level].draw(device, small, std::min(scale / small.scale, 4), level == 0 ? cutoff : Cutoff{},
                                     region);
    if (level == 0) sharp_ = small;
  }

  // Resampling blurs too: on the way down, and in each bilinear step on the way up.
  const int fine = std::max(scale / 2, 1);
  const bool upsample = scale >= 4 && sigma < 2.9F * static_cast<float>(scale);  // wider, and no texels show
  const float scale2 = square(static_cast<float>(scale));
  float added = small.variance;
  if (scale > 1) added += upsample ? scale2 * 3 / 16 + square(static_cast<float>(fine)) / 6 : scale2 / 6;
  const float left = std::sqrt(std::max(square(sigma) - added, 0.0F) / scale2);
  // The first texel that is left out lies 3.6 sigma away or more.
  const Reduced blurred = gaussian(device, small, left, std::ceil(3.6F * left) - 1, region);
  if (!upsample) return {blurred.texture, blurred.size, scale, square(sigma)};

  upsampled_.ensure(GL_RGBA16F, 2 * blurred.size);
  device.beginPass(upsampled_, {.region = blocksTouched(region, fine)});
  device.use("common/upsample.frag");
  device.bind(uSource, blurred.texture, gl::Sampling::Bordered);
  device.drawScreen();
  return {upsampled_.id(), upsampled_.size(), fine, square(sigma)};
}

}  // namespace glowroom
