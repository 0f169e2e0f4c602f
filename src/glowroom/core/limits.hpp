// How much input the program accepts. docs/limits.md lists the same figures for users.
#pragma once

#include <cstddef>

namespace glowroom::limits {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr std::size_t kSettingsBytes = 16 * kMegabyte;
inline constexpr std::size_t kAssetBytes = 512 * kMegabyte;
inline constexpr std::size_t kShaderBytes = 4 * kMegabyte;
inline constexpr std::size_t kProfileBytes = 8 * kMegabyte;
inline constexpr std::size_t kIncludedFiles = 64;
inline constexpr std::size_t kNodes = 4096;
inline constexpr std::size_t kNesting = 32;
inline constexpr std::size_t kNameLength = 64;
inline constexpr std::size_t kEmitters = 16;
inline constexpr std::size_t kLights = 16;
inline constexpr std::size_t kOpenings = 32;
inline constexpr std::size_t kReflectors = 3;  ///< at one time; past these three, the rest go without
inline constexpr std::size_t kReflectedEmitters = 3;
inline constexpr std::size_t kBulbs = 400;  ///< that give light
inline constexpr std::size_t kRows = 16384;
inline constexpr std::size_t kEvents = 250'000;
inline constexpr std::size_t kPicturePixels = 128'000'000;
inline constexpr std::size_t kTriangles = 4'000'000;
inline constexpr std::size_t kModelNodes = 1'000'000;
inline constexpr std::size_t kModelNesting = 64;
inline constexpr std::size_t kLightSamples = 4'000'000;
inline constexpr int kOutputSide = 8192;
inline constexpr double kSeconds = 366.0 * 24 * 3600;
inline constexpr double kVideoSeconds = 3600;

}  // namespace glowroom::limits
