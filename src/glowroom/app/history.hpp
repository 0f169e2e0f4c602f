// Undo and redo, as a list of the scene's states.
#pragma once

#include <deque>

#include "glowroom/scene/graph.hpp"

namespace glowroom {

class History {
 public:
  explicit History(const Scene& scene) : states_{scene} {}

  /// Makes one step of all that has changed since the last.
  void commit(const Scene& scene) {
    constexpr std::size_t kMostSteps = 200;
    if (scene.changesFrom(states_[current_]).empty()) return;
    states_.resize(current_ + 1);
    states_.push_back(scene);
    if (states_.size() > kMostSteps) states_.pop_front();
    current_ = states_.size() - 1;
  }

  [[nodiscard]] bool canUndo() const { return current_ > 0; }
  [[nodiscard]] bool canRedo() const { return current_ + 1 < states_.size(); }
  /// Each returns the state to go to.
  const Scene& undo() { return states_[canUndo() ? --current_ : current_]; }
  const Scene& redo() { return states_[canRedo() ? ++current_ : current_]; }

 private:
  std::deque<Scene> states_;
  std::size_t current_ = 0;
};

}  // namespace glowroom
