#include "glowroom/outdoors/sky.hpp"

namespace glowroom {

Sky Sky::at(float hour) {
  // One row an hour from 15:00, as an eye that adapts would see them.
  static const std::array<Sky, 8> kHours{{
      {{0.07F, 0.2F, 0.58F}, {0.38F, 0.52F, 0.72F}, {0.3F, 0.26F, 0.16F}, {1.9F, 1.5F, 1.0F}, 0.0F},
      {{0.055F, 0.15F, 0.45F}, {0.34F, 0.38F, 0.46F}, {1.1F, 0.6F, 0.14F}, {1.90F, 1.15F, 0.50F}, 0.05F},
      {{0.02F, 0.08F, 0.22F}, {0.17F, 0.2F, 0.27F}, {1.8F, 0.66F, 0.08F}, {0.75F, 0.24F, 0.08F}, 0.45F},
      {{0.003F, 0.02F, 0.075F}, {0.016F, 0.075F, 0.19F}, {0.42F, 0.15F, 0.03F}, {0.03F, 0.012F, 0.012F}, 0.9F},
      {{0.003F, 0.013F, 0.055F}, {0.02F, 0.044F, 0.12F}, {0.11F, 0.03F, 0.025F}, {0, 0, 0}, 1.0F},
      {{0.003F, 0.006F, 0.028F}, {0.024F, 0.026F, 0.062F}, {0.015F, 0.005F, 0.005F}, {0, 0, 0}, 1.0F},
      {{0.002F, 0.004F, 0.015F}, {0.026F, 0.021F, 0.038F}, {0, 0, 0}, {0, 0, 0}, 0.92F},
      {{0.002F, 0.003F, 0.011F}, {0.024F, 0.018F, 0.028F}, {0, 0, 0}, {0, 0, 0}, 0.8F},
  }};
  const float place = std::clamp(hour - 15, 0.0F, 7.0F);
  const std::size_t row = std::min<std::size_t>(static_cast<std::size_t>(place), 6);
  const Sky& a = kHours.at(row);
  const Sky& b = kHours.at(row + 1);
  const float t = place - static_cast<float>(row);
  return {glm::mix(a.zenith, b.zenith, t), glm::mix(a.horizon, b.horizon, t), glm::mix(a.sunset, b.sunset, t),
          glm::mix(a.sunlight, b.sunlight, t), glm::mix(a.night, b.night, t)};
}

vec3 skyLight(const RenderScene& renderScene) {
  const PictureExposure& picture = renderScene.pictureExposure;
  const vec3 seen =
      picture.gain * vec3(picture.light) + (1 - picture.light.a) * Sky::at(renderScene.outside.hour).meanColor();
  const vec3 light = glm::mix(seen, vec3(luminance(seen)), 0.12F) * renderScene.outside.brightness;
  // More than the sky's own brightness, as a photographer would fill the room; less so by day.
  return light * renderScene.outside.light * (1.3F + 2.7F / (1 + 7 * luminance(light)));
}

}  // namespace glowroom
