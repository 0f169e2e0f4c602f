// Undo and redo, as a list of the scene's states.
#pragma once

#include <deque>

#include "glowroom/app/session/drafts.hpp"
#include "glowroom/scene/resources.hpp"

namespace glowroom {

/// One line of tuning. Loading a preset or a scene begins another, so the first keeps its draft and its place to save.
struct Document {
  explicit Document(std::string preset = {}, std::optional<Scene> saved = {})
      : preset(std::move(preset)), saved(std::move(saved)) {}

  std::string preset;          ///< the user's preset that Ctrl+S writes; empty if there is none yet
  std::optional<Scene> saved;  ///< a state that can be had again without the draft
  Draft draft;
  SettingsWriter writer;
};

class History {
 public:
  struct State {
    Scene scene;
    Resources missing;  ///< the files that it did without
    std::shared_ptr<Document> document;
  };

  explicit History(State first) : states_{std::move(first)} {}

  /// Makes one step of all that has changed since the last.
  void commit(State state) {
    constexpr std::size_t kMaxSteps = 200;
    if (state.document == present().document && state.scene.changesFrom(present().scene).empty()) return;
    states_.resize(current_ + 1);
    states_.push_back(std::move(state));
    if (states_.size() > kMaxSteps) states_.pop_front();
    current_ = states_.size() - 1;
  }

  [[nodiscard]] const State& present() const { return states_[current_]; }
  /// What undo (-1) or redo (1) leads to; null if there is nothing that way.
  [[nodiscard]] const State* neighbour(int step) const {
    return current_ + step < states_.size() ? &states_[current_ + step] : nullptr;
  }
  void move(int step) { current_ += step; }

 private:
  std::deque<State> states_;
  std::size_t current_ = 0;
};

}  // namespace glowroom
