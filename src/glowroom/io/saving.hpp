// Writes settings and recordings.
#pragma once

#include "glowroom/scene/event.hpp"
#include "glowroom/scene/graph.hpp"

namespace glowroom {

/// The built-in scene that `scene` differs from least; empty for the default room.
std::string nearestBuiltInScene(const Scene& scene);
const Scene& builtInScene(const std::string& name);

/// TOML that holds only what differs from that built-in scene. Files near `folder` are named from there.
std::string formatSettings(const Scene& scene, std::span<const Event> events, const fs::path& folder);

/// The old file stays whole until the new one is.
void saveSettings(const fs::path& path, const Scene& scene, std::span<const Event> events = {});

}  // namespace glowroom
