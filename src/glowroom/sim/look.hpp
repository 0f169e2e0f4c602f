#pragma once

#include <string_view>

namespace glowroom {

/// Each effect can be drawn as the real thing, or exactly as its article published it.
enum class Look { Physical, Classic };
inline constexpr std::string_view kLookNames = "physical classic";

}  // namespace glowroom
