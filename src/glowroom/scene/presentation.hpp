// How the world is shown, which is no part of the world itself and is not saved with it.
#pragma once

#include <array>

namespace glowroom {

/// The picture, or one of the stages on the way to it.
enum class Show { Final, Normals, Steps, Thickness, Gradient, Mask, Steam, Blur, Outside };
inline constexpr std::array kShowNames{"final", "normals", "steps", "thickness", "gradient",
                                       "mask",  "steam",   "blur",  "outside"};

/// The views on the keys 1 to 4.
inline constexpr std::array kSavedViews{"room", "lamp", "window", "street"};

enum class Quality { Auto, Low, Medium, High };
inline constexpr std::array kQualityNames{"auto", "low", "medium", "high"};

}  // namespace glowroom
