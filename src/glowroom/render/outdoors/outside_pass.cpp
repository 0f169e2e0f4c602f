#include "glowroom/render/outdoors/outside_pass.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/outdoors/city.hpp"
#include "glowroom/outdoors/picture_placement.hpp"
#include "glowroom/outdoors/sky.hpp"
#include "glowroom/outdoors/skyline.hpp"
#include "glowroom/render/lens/disc_blur.hpp"
#include "outside/city.h"
#include "outside/picture.h"

namespace glowroom {

using namespace glsl::outside;

namespace {

View inCitySpace(View view, const Outside& outside) {
  view.lens.view = glm::rotate(view.lens.view, glm::radians(-outside.turn) + City::kGridAngle, vec3(0, 1, 0));
  view.clipPlane = View{}.clipPlane;
  return view;
}

}  // namespace

OutsidePass::OutsidePass(gl::Device& device) : device_(device) {
  const auto fill = [](Batch& batch, const auto& items, std::initializer_list<int> widths, bool perInstance) {
    batch.buffer.upload(items, GL_STATIC_DRAW);
    batch.layout = gl::VertexArray("city", batch.buffer, widths, perInstance);
    batch.count = static_cast<int>(items.size());
  };
  const City city;
  skyline_.ensure("skyline", {.format = GL_R32F, .size = Skyline::kSize});
  skyline_.upload(GL_RED, GL_FLOAT, Skyline::of(city.buildings).data());
  boulevards_ = city.boulevards;
  fill(buildings_, city.buildings, {3, 3, 3}, true);
  int index = 0;
  for (const Building& building : city.buildings) {
    const mat4 turn =
        glm::rotate(mat4(1), kTau * ratio(2 * building.sector() + 1, 2 * Building::kSectors), vec3(0, 1, 0));
    Sector& sector = sectors_.try_emplace(building.sector(), Sector{turn, {}, index++}).first->second;
    const vec3 forTurning(25, 0, 25);
    sector.bounds.add({building.min - forTurning, building.max + forTurning}, glm::transpose(turn));
    ++sector.count;
  }
  fill(steadyLights_, city.steadyLights, {4, 4, 3}, false);
  fill(movingLights_, city.movingLights, {4, 4, 3}, false);
}

void OutsidePass::setCity(const View& view, const RenderScene& renderScene, float phase, float period) {
  const Outside& outside = renderScene.outside;
  const View inCity = inCitySpace(view, outside);
  const Sky sky = Sky::at(outside.hour);
  // The sun sets a little to the right of the view.
  const float bearing =
      City::kGridAngle + glm::radians(glm::mix(100.0F, 24.0F, glm::smoothstep(14.0F, 18.0F, outside.hour)));
  device_.set(uCity, {.focus = view.focus(),
                      .clipFromCity = inCity.clipFromWorld(),
                      .rayFromScreen = inCity.rayFromScreen(),
                      .eye = inCity.lens.eye(),
                      .pixelAngle = view.pixelAngle(),
                      .frameSize = view.size,
                      .roomDepthRange = Lens::kRoomDepthRange,
                      .ground = City::kGround,
                      .block = City::kBlock,
                      .skylineNearest = Skyline::kNearest,
                      .skylineOctaves = Skyline::kOctaves,
                      .zenith = sky.zenith,
                      .horizon = sky.horizon,
                      .sunset = sky.sunset,
                      .sunlight = sky.sunlight,
                      .toSun = {std::sin(bearing), -std::cos(bearing)},
                      .night = sky.night,
                      .haze = outside.haze,
                      .gain = outside.brightness,
                      .phase = phase,
                      .period = period,
                      .traffic = outside.traffic,
                      .snow = outside.snow,
                      .roads = {boulevards_.at(0), boulevards_.at(1)}});
}

GLuint OutsidePass::drawBlurred(const View& view, const RenderScene& renderScene, const RoomAssets& assets) {
  const float radius = blurRadius(view.focus(), 0);
  if (radius < kUnseenBlur) return 0;
  View small = view.reduced(DiscBlur::scaleFor(radius));
  small.region = ivec4(0);
  small_.ensure("outside", {.format = device_.sceneFormat(), .size = small.size});
  smallDepth_.ensure("outside depth", {.format = GL_DEPTH_COMPONENT24, .size = small.size});
  smallFramebuffer_.attach({small_.id()}, smallDepth_.id());
  device_.beginPass(smallFramebuffer_, small.size, {.depth = gl::Depth::Write});
  glClear(GL_DEPTH_BUFFER_BIT);
  drawSharp(smallFramebuffer_, small, renderScene, assets, view.lens.frustum(), OutsideDetail::City);
  DiscBlur{.source = small_.id()}.draw(device_, small, blurred_);
  return blurred_.id();
}

void OutsidePass::drawBackdrop(const gl::Framebuffer& framebuffer, const View& view) {
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::Test, .region = view.region});
  device_.use("outside/backdrop.frag");
  device_.bind(uBackdrop, blurred_.id(), gl::Sampling::Linear);
  device_.drawScreen();
}

void OutsidePass::drawSharp(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                            const RoomAssets& assets, const std::optional<Frustum>& photoView, OutsideDetail detail) {
  setCity(view, renderScene, 0, 1);
  if (const Image* picture = renderScene.outsidePicture.get()) {
    if (picture->hasAlpha) drawSky(framebuffer, view, assets);
    const PicturePlacement placement = placePicture(renderScene, photoView);
    device_.beginPass(framebuffer, view.size,
                      {.blend = picture->hasAlpha ? gl::Blend::Over : gl::Blend::Off,
                       .depth = gl::Depth::Test,
                       .region = view.region});
    device_.use("outside/picture.frag");
    device_.set(uPlacement, {.rayFromScreen = placement.pictureFromWorld * view.rayFromScreen(),
                             .centre = placement.centre,
                             .span = placement.span,
                             .pixelAngle = view.pixelAngle(),
                             .gain = renderScene.outside.brightness * renderScene.pictureExposure.gain,
                             .panorama = placement.panorama});
    device_.bind(uPicture, assets.picture(renderScene.outsidePicture), gl::Sampling::Mipmapped);
    device_.drawScreen();
    return;
  }
  if (detail == OutsideDetail::City) drawBuildings(framebuffer, inCitySpace(view, renderScene.outside));
  drawSky(framebuffer, view, assets);
}

void OutsidePass::drawBuildings(const gl::Framebuffer& framebuffer, const View& inCity) {
  device_.beginPass(framebuffer, inCity.size, {.depth = gl::Depth::TestAndWrite, .region = inCity.region});
  device_.use("outside/building.frag");
  buildings_.layout.bind();
  for (const auto& [index, sector] : sectors_) {
    if (inCity.mayShow(sector.bounds, sector.cityFromSector))
      glDrawArraysInstancedBaseInstance(GL_TRIANGLES, 0, 18, sector.count, sector.first);
  }
}

void OutsidePass::drawSky(const gl::Framebuffer& framebuffer, const View& view, const RoomAssets& assets) {
  device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::Test, .region = view.region});
  device_.use("outside/sky.frag");
  device_.bind(uNoise, assets.pattern(Pattern::Plain), gl::Sampling::Tiled);
  device_.drawScreen();
}

void OutsidePass::drawSteadyLights(const Frame& frame, const View& view, const RenderScene& renderScene) {
  if (renderScene.outsidePicture) return;
  setCity(view, renderScene, 0, 1);
  drawLights(steadyLights_, steadyLights_.count, frame);
}

void OutsidePass::drawMovingLights(const Frame& frame, const View& view, const RenderScene& renderScene, float phase,
                                   float period) {
  if (renderScene.outsidePicture) return;
  setCity(view, renderScene, phase, period);
  const auto flakes = static_cast<int>(City::kFlakes * square(renderScene.outside.snow));
  drawLights(movingLights_, movingLights_.count - City::kFlakes + flakes, frame);
}

void OutsidePass::drawLights(const Batch& lights, int count, const Frame& frame) {
  device_.use("outside/light.frag", compositor_.beginBlended(device_, frame, gl::Depth::Test));
  device_.bind(uSkyline, skyline_.id());
  device_.bind(uFrameDepth, frame.depth);
  glEnable(GL_PROGRAM_POINT_SIZE);
  lights.layout.bind();
  glDrawArrays(GL_POINTS, 0, count);
}

}  // namespace glowroom
