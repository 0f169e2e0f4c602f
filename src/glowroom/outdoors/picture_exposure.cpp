#include "glowroom/outdoors/picture_exposure.hpp"

namespace glowroom {

PictureExposure exposeFor(const Image& picture) {
  if (!picture.highRange()) return {1, picture.meanColor()};

  // Panoramas are scaled to about the same mean, which at night is nearly all street lights. The mean of the logarithm,
  // the "key" of Reinhard and others (2002), is not misled: it is under 0.05 at night, and over 0.11 by day.
  constexpr float kNightKey = 0.04F;
  constexpr float kDayKey = 0.12F;
  const auto keyOf = [&](float band) {
    return std::exp(picture.mean([](vec4 color) { return std::log(luminance(color) + 1e-7F); }, band));
  };
  const float key = keyOf(1);

  // Night is dimmed, but never to nothing. Day is exposed for the 30 degrees round the horizon that a window shows,
  // which under cloud are far darker than the sky.
  constexpr float kNightGain = 0.3F;
  constexpr float kMinKey = 0.002F;
  constexpr vec2 kDayKeys{0.26F, 0.36F};
  const float horizonKey = keyOf(1.0F / 6);
  const float byNight = std::max(kNightGain, kMinKey / key);
  const float byDay = std::min(std::clamp(horizonKey, kDayKeys.x, kDayKeys.y) / horizonKey, 1 / key);
  const float day = glm::smoothstep(kNightKey, kDayKey, key);
  const float gain = std::pow(byNight, 1 - day) * std::pow(byDay, day);

  // The room is lit as by an even sky, which the sun or a street light is no part of.
  const float brightest = 4 * key;
  return {gain, picture.mean(
                    [&](vec4 color) { return vec4(vec3(color) / std::max(luminance(color) / brightest, 1.0F), 1); })};
}

}  // namespace glowroom
