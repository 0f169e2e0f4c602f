#include "glowroom/effects/lamp/tiled_trace.hpp"

#include "glowroom/effects/common/screen_region.hpp"

namespace glowroom {
namespace {

constexpr int kBlock = 4;  // as in lamp/survey.glsl

}  // namespace

void TiledTrace::draw(gl::Device& device, ivec4 region, const std::string& defines,
                      const std::function<void(const gl::Program&)>& setWax) {
  // Blocks stay put on the screen, whatever the region.
  const ivec4 touched = blocksTouched(region, kBlock);
  const ivec2 blocks = ivec2(touched.z, touched.w) - ivec2(touched);
  firstPixel_ = kBlock * ivec2(touched);
  makeRoomFor(blocks);
  const auto use = [&](const char* vertex, const char* fragment) -> const gl::Program& {
    const gl::Program& program = device.use({vertex, fragment, defines});
    setWax(program.set("uFirstPixel", firstPixel_));
    return program;
  };

  device.timers.startPass("survey");
  device.beginPass(corners_, cornerWax_.size(), {.region = {0, 0, blocks + 1}});
  use("common/screen.vert", "lamp/survey.frag");
  device.drawScreen();

  device.timers.startPass("triage");
  device.beginPass(courses_, {.region = {0, 0, blocks}});
  use("common/screen.vert", "lamp/triage.frag");
  device.bind(3, cornerWax_.id());
  device.bind(4, cornerCourses_.id());
  device.bind(5, cornersBrushed_.id());
  device.drawScreen();

  device.timers.startPass("outlines");
  device.beginPass(outlineWax_);
  use("lamp/outline.vert", "lamp/outline.frag").set("uBlockSize", 2.0F / vec2(courses_.size()));
  device.bind(8, courses_.id());
  device.draw(GL_POINTS, blocks.x, blocks.y);
}

void TiledTrace::bind(const gl::Device& device, const gl::Program& program) const {
  const vec2 scale = 1.0F / vec2(kBlock * cornerWax_.size());
  program.set("uFirstPixel", firstPixel_).set("uCornerFromPixel", vec4(scale, scale * vec2(kBlock / 2 - firstPixel_)));
  device.bind(3, cornerWax_.id(), gl::Sampling::Linear);
  device.bind(8, courses_.id());
  device.bind(9, outlineWax_.id());
}

/// The textures only grow, and in steps, so that a moving camera does not make them anew for each frame.
void TiledTrace::makeRoomFor(ivec2 blocks) {
  constexpr int kStep = 32;
  const ivec2 room = glm::max(courses_.size(), kStep * blocksOver(blocks, kStep));
  if (!courses_.ensure(GL_RGBA32F, room)) return;
  outlineWax_.ensure(GL_RGBA16F, kBlock * room);
  cornerWax_.ensure("corner wax", {.size = room + 1});
  cornerCourses_.ensure("corner courses", {.format = GL_RGBA32F, .size = room + 1});
  cornersBrushed_.ensure("corners brushed", {.format = GL_RGBA8, .size = room + 1});
  corners_.attach({cornerWax_.id(), cornerCourses_.id(), cornersBrushed_.id()});
}

}  // namespace glowroom
