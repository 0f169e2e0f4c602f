// Everything about a steamed pane that can be tuned. The pane lies in its space's xy plane, centred, facing +z.
#pragma once

#include "glowroom/core/params.hpp"
#include "glowroom/sim/look.hpp"

namespace glowroom {

enum class Hand { Finger, Palm };
enum class BlurMethod { Reduced, Full };

struct PaneParams {
  float humidity = 75;
  float outsideTemperature = -2;
  float blur = 0.6F;
  Hand hand = Hand::Finger;
  float refogSeconds = 25;
  float drops = 1;
  Look look = Look::Physical;

  float growth = 0.85F;
  float growthSeconds = 120;
  float range = 0.45F;
  std::string gradient = "corners";
  float noise = 0.35F;
  float noiseSize = 0.22F;
  float roomTemperature = 21;

  float grain = 0.25F;
  float lightness = 0.25F;
  float oldWriting = 0.5F;

  float brush = 0.014F;
  float palm = 0.06F;
  float dropSize = 0.0056F;
  int maxDrops = 1100;

  vec2 size{1.16F, 0.9F};
  bool mirror = false;
  BlurMethod blurMethod = BlurMethod::Reduced;

  bool operator==(const PaneParams&) const = default;

  [[nodiscard]] float wipeRadius(bool withPalm = false) const { return withPalm || hand == Hand::Palm ? palm : brush; }
};

// clang-format off
inline constexpr std::array kPaneParams{
    param<&PaneParams::humidity>("humidity", {5, 100, "%"}, "Physical look: damp air raises the dew point and so t; dry air clears the glass"),
    param<&PaneParams::outsideTemperature>("outside_temperature", {-25, 35, "C"}, "Physical look: the colder outside, the more the glass fogs"),
    param<&PaneParams::blur>("blur", {0, 5, "deg"}, "Sigma of the Gaussian, as an angle at the eye"),
    param<&PaneParams::hand>("hand", "What a drag wipes with; Shift also gives the palm").oneOf("finger palm"),
    param<&PaneParams::refogSeconds>("refog_seconds", {0.1F, 3600, "s"}, "Time for a wiped mask to return from 0 to 1"),
    param<&PaneParams::drops>("drops", {0, 4}, "Physical look: how readily drops form; 0 for none"),
    param<&PaneParams::look>("look", "Lit, beaded fog with drops, or the published cross-fade").oneOf(kLookNames),

    param<&PaneParams::growth>("growth", {0, 2}, "t at time 0. Steam is clamp((t - G) / r, 0, 1)").starts("Growth"),
    param<&PaneParams::growthSeconds>("growth_seconds", {0, 3600, "s"}, "Time for t to go from 0 to 2; 0 holds t still"),
    param<&PaneParams::range>("range", {0, 2}, "r: the softness of the steam's edge"),
    param<&PaneParams::gradient>("gradient", "G: a built-in one, or a picture. Steam starts where it is dark").oneOf("corners bottom top sides centre even").path(),
    param<&PaneParams::noise>("noise", {0, 1}, "How much noise changes G"),
    param<&PaneParams::noiseSize>("noise_size", {0.01F, 2, "m"}, "Size of the noise's largest patches"),
    param<&PaneParams::roomTemperature>("room_temperature", {5, 40, "C"}, "Physical look: with humidity, sets the dew point"),

    param<&PaneParams::grain>("grain", {0, 1}, "White noise in the steam; fine beads in the physical look").starts("Colour"),
    param<&PaneParams::lightness>("lightness", {0, 1}, "Light added to the steam; in the physical look, a share of what falls on it"),
    param<&PaneParams::oldWriting>("old_writing", {0, 1}, "Physical look: how plainly old strokes show when the fog returns"),

    param<&PaneParams::brush>("brush", {0.001F, 0.2F, "m"}, "Radius of the finger").starts("Wiping and drops"),
    param<&PaneParams::palm>("palm", {0.01F, 0.5F, "m"}, "Radius of the palm"),
    param<&PaneParams::dropSize>("drop_size", {0.001F, 0.02F, "m"}, "Radius at which a drop starts to slide; 0.0025 on real glass"),
    param<&PaneParams::maxDrops>("max_drops", {0, 10000}, "No more drops form by themselves past this number"),

    param<&PaneParams::size>("size", {0.02F, 20, "m"}, "Width and height").starts("Glass"),
    param<&PaneParams::mirror>("mirror", "Reflect the scene instead of showing what is behind"),
    param<&PaneParams::blurMethod>("blur_method", "A Gaussian at reduced size, or the slow full-size baseline").oneOf("reduced full"),
};
// clang-format on

}  // namespace glowroom
