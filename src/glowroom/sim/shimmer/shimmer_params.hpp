// Everything about a column of hot air that can be tuned. It rises along y from a disc round its space's origin.
#pragma once

#include "glowroom/core/params.hpp"

namespace glowroom {

/// The defaults are those of a mug of tea.
struct ShimmerParams {
  float vapour = 0.5F;
  float refraction = 0.06F;
  float curl = 1;
  float speed = 0.07F;
  float radius = 0.036F;
  float height = 0.17F;
  float curlSize = 0.03F;
  Color color{};

  bool operator==(const ShimmerParams&) const = default;
};

// clang-format off
inline constexpr std::array kShimmerParams{
    param<&ShimmerParams::vapour>("vapour", {0, 8}, "How thick the visible vapour is; 0 for dry, hot air"),
    param<&ShimmerParams::refraction>("refraction", {0, 1, "deg"}, "About how far the hot air bends what lies behind it"),
    param<&ShimmerParams::curl>("curl", {0, 2}, "At 0 the air rises straight; more makes it sway and roll up"),
    param<&ShimmerParams::speed>("speed", {0, 2, "m/s"}, "How fast the air rises"),
    param<&ShimmerParams::radius>("radius", {0.002F, 2, "m"}, "Of the hot surface"),
    param<&ShimmerParams::height>("height", {0.02F, 5, "m"}, "Where the air has cooled, and the vapour is gone"),
    param<&ShimmerParams::curlSize>("curl_size", {0.005F, 1, "m"}, "Width of the curls; it is kept between a twelfth and a half of the height"),
    param<&ShimmerParams::color>("color", "Of the vapour; dark for smoke"),
};
// clang-format on

}  // namespace glowroom
