// How the world is shown, which is no part of the world itself and is not saved with it.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace glowroom {

/// What --show takes: the picture, each effect's debug views, and the user's picture of the outside.
std::vector<std::string> showNames();
inline constexpr const char* kShowFinal = "final";
inline constexpr const char* kShowOutside = "outside";

/// The nodes that the keys 1 to 4 look at.
inline constexpr std::array kSavedViews{"room", "lamp", "window", "street"};

enum class Quality { Auto, Low, Medium, High };
inline const std::vector<std::string> kQualityNames{"auto", "low", "medium", "high"};

}  // namespace glowroom
