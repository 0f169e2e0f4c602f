#include "glowroom/effects/lamp/tiled_trace.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "lamp/accelerated/bindings.h"

namespace glowroom {
namespace {

using namespace glsl::lamp;

/// GridUniforms says what the values mean. Long steps could pass right through a small shape, and would miss the near
/// passes that the physical look shades.
float overRelaxation(const LampParams& params, const WaxGrid& grid) {
  if (params.look == Look::Physical) return 0.6F;
  return std::clamp(2 * grid.smallestRadius / std::max(params.blend(), 1e-6F), 1.0F, 2.0F);
}

/// Shapes that a cell does not list lie beyond the grid's reach, but their smooth union swells towards it. A march
/// that takes bad steps back can allow for less of that.
float clearance(const LampParams& params, const WaxGrid& grid) {
  constexpr float kSwellingInBlends = 0.8F;
  constexpr float kLessForEachRelaxation = 0.2F;
  return grid.reach - (kSwellingInBlends - kLessForEachRelaxation * overRelaxation(params, grid)) * params.blend();
}

}  // namespace

void TiledTrace::upload(gl::Device& device, const LampShot& shot, const WaxGrid& grid, ivec4 region) {
  device.bind(uShapes, shapes_.upload(grid.texels));
  device.bind(uCells, cells_.upload(grid.cells));
  device.bind(uLists, lists_.upload(grid.lists));

  // Tiles stay put on the screen, whatever the region.
  const ivec4 touched = blocksTouched(region, TILE);
  const ivec2 firstPixel = TILE * ivec2(touched);
  tiles_ = ivec2(touched.z, touched.w) - ivec2(touched);
  makeRoomForTiles();

  const float invCellSize = 1 / std::max(grid.cellSize, 1e-9F);
  const vec2 cornerUvScale = 1.0F / vec2(TILE * cornerWax_.size());
  device.set(uGrid,
             {.offset = -grid.origin * invCellSize,
              .cellSize = grid.cellSize,
              .size = grid.size,
              .invCellSize = invCellSize,
              .overRelaxation = overRelaxation(shot.params, grid),
              .clearance = clearance(shot.params, grid),
              .rayFromPixel = mat3(glm::inverse(shot.frame.view * shot.worldFromLamp)) * viewFromPixel(shot.frame),
              .firstPixel = firstPixel,
              .tileInClipSpace = 2.0F / vec2(tileSkips_.size()),
              .cornerUvScale = cornerUvScale,
              .cornerUvOffset = cornerUvScale * vec2(TILE / 2 - firstPixel)});
}

void TiledTrace::trace(gl::Device& device, Look look, bool spheres) {
  const gl::Variant variant{{"PHYSICAL", look == Look::Physical}, {"SPHERES", spheres}};

  device.timers.startPass("coarse");
  device.beginPass(corners_, cornerWax_.size(), {.region = {0, 0, tiles_ + 1}});
  device.use("lamp/accelerated/coarse.frag", variant);
  device.drawScreen();

  device.timers.startPass("classify");
  device.beginPass(tileSkips_, {.region = {0, 0, tiles_}});
  device.use("lamp/accelerated/classify.frag", variant);
  device.bind(uCornerWax, cornerWax_.id(), gl::Sampling::Linear);
  device.bind(uCornerSkips, cornerSkips_.id());
  device.bind(uCornersNearEdge, cornersNearEdge_.id());
  device.drawScreen();

  device.timers.startPass("refine");
  device.beginPass(refinedWax_);
  device.use("lamp/accelerated/refine.frag", variant);
  device.bind(uTileSkips, tileSkips_.id());
  device.draw(GL_POINTS, tiles_.x, tiles_.y);
  device.bind(uRefinedWax, refinedWax_.id());
}

void TiledTrace::makeRoomForTiles() {
  const ivec2 room = grownToHold(tileSkips_.size(), tiles_);
  if (!tileSkips_.ensure(GL_RGBA32F, room)) return;
  refinedWax_.ensure(GL_RGBA16F, TILE * room);
  cornerWax_.ensure("corner wax", {.size = room + 1});
  cornerSkips_.ensure("corner skips", {.format = GL_RGBA32F, .size = room + 1});
  cornersNearEdge_.ensure("corners near an edge", {.format = GL_RGBA8, .size = room + 1});
  corners_.attach({cornerWax_.id(), cornerSkips_.id(), cornersNearEdge_.id()});
}

}  // namespace glowroom
