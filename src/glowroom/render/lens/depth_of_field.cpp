#include "glowroom/render/lens/depth_of_field.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "lens/depth_of_field.h"

namespace glowroom {

using namespace glsl::lens;

void DepthOfField::draw(const Frame& frame, const View& view, std::span<const GLuint> layers) {
  if (view.defocus == 0) return;
  device_.timers.startPass("defocus");
  // The edges go last, since every layer is blurred by the sharp ones.
  for (const GLuint layer : layers) drawLayer(frame, view, layer, layer == layers.back() && frame.nearDepth != 0);
}

void DepthOfField::drawLayer(const Frame& frame, const View& view, GLuint layer, bool withEdges) {
  constexpr int kRowsAtHalfSize = 1080;  // which keeps the largest blur within a tile
  const int scale = 2 * std::max((std::min(frame.size.x, frame.size.y) + kRowsAtHalfSize / 2) / kRowsAtHalfSize, 1);
  const View small = view.reduced(scale);
  const ivec2 tiles = blocksOver(small.size, TILE_TEXELS);
  FieldUniforms uniforms{.focus = small.focus(),
                         .tileExtent = float{TILE_TEXELS} / vec2(small.size),
                         .uvPerPixel = 1.0F / vec2(scale * small.size),
                         .overlap = 1.0F / TILE_TEXELS,
                         .scale = scale};
  device_.set(uField, uniforms);
  device_.bind(uSharpColor, layer, gl::Sampling::Linear);
  device_.bind(uSharpNearDepth, frame.nearestDepth());

  const bool remade = reduced_.ensure(GL_RGBA16F, small.size);
  if (view.region != std::exchange(region_, view.region) || remade) device_.clear(reduced_.framebuffer());
  device_.beginPass(reduced_, {.region = small.region});
  device_.use("lens/reduce.frag");
  device_.drawScreen();
  device_.bind(uReduced, reduced_.id());

  tiles_.ensure(GL_R16F, tiles);
  device_.beginPass(tiles_);
  device_.use("lens/tiles.frag");
  device_.drawScreen();
  device_.bind(uTiles, tiles_.id());

  gathered_.ensure("depth of field, gathered", {.size = small.size});
  moments_.ensure("depth of field, moments", {.format = GL_RGBA32F, .size = small.size});
  gather_.attach({gathered_.id(), moments_.id()});
  device_.beginPass(gather_, small.size, {.region = small.region});
  device_.use("lens/gather.frag");
  device_.draw(GL_TRIANGLES, 6 * tiles.x * tiles.y);

  blend_.attach({layer, withEdges ? frame.nearDepth : 0, withEdges ? frame.nearCoverage : 0},
                withEdges ? frame.depth : 0);
  device_.beginPass(blend_, frame.size,
                    {.depth = withEdges ? gl::Depth::Write : gl::Depth::Off, .region = view.region});
  device_.use("lens/blend.frag", {{"EDGES", withEdges}});
  uniforms.overlap = 0;
  uniforms.tileExtent = static_cast<float>(scale * TILE_TEXELS) / vec2(frame.size);
  device_.set(uField, uniforms);
  device_.bind(uGathered, gathered_.id(), gl::Sampling::Linear);
  device_.bind(uMoments, moments_.id(), gl::Sampling::Linear);
  device_.bind(uSharpCoverage, frame.nearCoverage);
  device_.bind(uSharpFarDepth, frame.depth);
  glTextureBarrier();  // each pixel reads only itself
  device_.draw(GL_TRIANGLES, 6 * tiles.x * tiles.y);
}

}  // namespace glowroom
