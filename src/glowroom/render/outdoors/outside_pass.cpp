#include "glowroom/render/outdoors/outside_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/outdoors/city.hpp"
#include "glowroom/outdoors/picture_placement.hpp"
#include "glowroom/outdoors/sky.hpp"

namespace glowroom {

OutsidePass::OutsidePass(gl::Device& device) : device_(device) {
  const auto fill = [](Batch& batch, const auto& items, std::initializer_list<int> widths, bool perInstance) {
    batch.buffer.upload(items, GL_STATIC_DRAW);
    batch.layout = gl::VertexArray("city", batch.buffer, widths, perInstance);
    batch.count = static_cast<int>(items.size());
  };
  const City city;
  boulevards_ = city.boulevards;
  fill(buildings_, city.buildings, {3, 3, 2}, true);
  fill(steadyLights_, city.steadyLights, {4, 4, 3}, false);
  fill(movingLights_, city.movingLights, {4, 4, 3}, false);
}

void OutsidePass::setView(const gl::Program& program, const View& view, const RenderScene& renderScene) const {
  const Outside& outside = renderScene.outside;
  const float turn = glm::radians(-outside.turn) + City::kGridAngle;
  View inCity = view;
  inCity.lens.view = glm::rotate(view.lens.view, turn, vec3(0, 1, 0));
  const Sky sky = Sky::at(outside.hour);
  // The sun sets a little to the right of the view.
  const float bearing =
      City::kGridAngle + glm::radians(glm::mix(100.0F, 24.0F, glm::smoothstep(14.0F, 18.0F, outside.hour)));
  program.set("uClipFromCity", inCity.clipFromWorld())
      .set("uRayFromScreen", inCity.rayFromScreen())
      .set("uEye", inCity.lens.eye())
      .set("uPixelAngle", view.pixelAngle())
      .set("uRoomDepthShare", Lens::kRoomDepthRange)
      .set("uGround", City::kGround)
      .set("uBlock", City::kBlock)
      .set("uRoads", boulevards_)
      .set("uZenith", sky.zenith)
      .set("uHorizon", sky.horizon)
      .set("uSunset", sky.sunset)
      .set("uSunlight", sky.sunlight)
      .set("uToSun", vec2(std::sin(bearing), -std::cos(bearing)))
      .set("uNight", sky.night)
      .set("uHaze", outside.haze)
      .set("uGain", outside.brightness);
}

void OutsidePass::drawStill(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                            const RoomAssets& assets, const std::optional<Frustum>& photoView) {
  if (const Image* picture = renderScene.outsidePicture.get()) {
    if (picture->hasAlpha) drawSky(framebuffer, view, renderScene, assets);
    const PicturePlacement placement = placePicture(renderScene, photoView);
    device_.beginPass(framebuffer, view.size,
                      {.blend = picture->hasAlpha ? gl::Blend::Over : gl::Blend::Off, .depth = gl::Depth::Test});
    device_.useOnScreen("outside/picture.frag")
        .set("uRayFromScreen", placement.pictureFromWorld * view.rayFromScreen())
        .set("uPixelAngle", view.pixelAngle())
        .set("uPanorama", placement.panorama ? 1 : 0)
        .set("uCentre", placement.centre)
        .set("uSpan", placement.span)
        .set("uGain", renderScene.outside.brightness * renderScene.pictureExposure.gain);
    device_.bind(0, assets.picture(renderScene.outsidePicture), gl::Sampling::Mipmapped);
    device_.drawScreen();
    return;
  }
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::TestAndWrite});
  setView(device_.use({"outside/building.vert", "outside/building.frag"}), view, renderScene);
  buildings_.layout.bind();
  glDrawArraysInstanced(GL_TRIANGLES, 0, 18, buildings_.count);
  drawSky(framebuffer, view, renderScene, assets);
  drawLights(steadyLights_, framebuffer, view, renderScene, {0, 1});
}

void OutsidePass::drawSky(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                          const RoomAssets& assets) {
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::Test});
  setView(device_.useOnScreen("outside/sky.frag"), view, renderScene);
  device_.bind(0, assets.pattern(Pattern::Plain), gl::Sampling::Tiled);
  device_.drawScreen();
}

void OutsidePass::drawMoving(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                             float phase, float period) {
  if (!renderScene.outsidePicture) drawLights(movingLights_, framebuffer, view, renderScene, {phase, period});
}

void OutsidePass::drawLights(const Batch& lights, const gl::Framebuffer& framebuffer, const View& view,
                             const RenderScene& renderScene, vec2 phaseAndPeriod) {
  device_.beginPass(framebuffer, view.size, {.blend = gl::Blend::Add, .depth = gl::Depth::Test});
  const gl::Program& program = device_.use({"outside/light.vert", "outside/light.frag"});
  setView(program, view, renderScene);
  program.set("uPhase", phaseAndPeriod.x)
      .set("uPeriod", phaseAndPeriod.y)
      .set("uTraffic", renderScene.outside.traffic)
      .set("uSnow", renderScene.outside.snow)
      .set("uFrameSize", vec2(view.size));
  glEnable(GL_PROGRAM_POINT_SIZE);
  lights.layout.bind();
  glDrawArrays(GL_POINTS, 0, lights.count);
}

}  // namespace glowroom
