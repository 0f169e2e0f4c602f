// What the panels read in one frame, and what they ask for. They change nothing themselves.
#pragma once

#include "glowroom/world/presentation.hpp"
#include "glowroom/world/world.hpp"

namespace glowroom {

/// Something for the viewer to do that is not an event in the world.
struct Command {
  enum class Kind { Undo, Redo, Save, LoadPreset, Open, Still, Restore, Discard, Postpone, SetShow, SetQuality };
  Kind kind;
  std::string text{};
  int number = 0;
};

struct Notice {
  std::string text;
  bool error = false;
};

/// Unsaved tuning that an earlier run has left.
struct DraftOffer {
  std::string file;
  std::string description;
  std::size_t others = 0;
};

struct ViewerStatus {
  std::string show = kShowFinal;
  Quality quality = Quality::Auto;
  Quality qualityInUse = Quality::High;
  double frameMilliseconds = 0;
  std::vector<std::pair<std::string_view, double>> passMilliseconds;
  std::vector<std::string> builtInPresets;
  std::vector<std::string> userPresets;
  std::string preset;  ///< the user's preset that is being tuned
  std::vector<Notice> notices;
  bool canUndo = false;
  bool canRedo = false;
  std::optional<DraftOffer> offer;
};

struct PanelFrame {
  const World& world;
  const Scene& defaults;  ///< what a reset goes back to
  const ViewerStatus& status;
  std::vector<Event> events{};
  std::vector<Command> commands{};

  [[nodiscard]] const Scene& scene() const { return world.scene(); }
  void edit(Patch patch) { events.push_back(Event::set(std::move(patch))); }
};

}  // namespace glowroom
