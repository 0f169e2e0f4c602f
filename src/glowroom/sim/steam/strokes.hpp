// What has been drawn on a pane, as a list. The mask FBO is a picture of this list, and can be redrawn from it.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "glowroom/core/math.hpp"

namespace glowroom {

/// A round-ended segment that clears the glass, or, for breath, fogs it.
struct Stroke {
  vec2 from{0};
  vec2 to{0};
  float radius = 0;
  double clock = 0;  ///< the fog clock when it was made
  bool breath = false;
  std::uint32_t history = 0;  ///< a hash of this stroke and all before it
};

/// Copies share all but their newest strokes, so that one for each pose and each step of rewind costs little.
class StrokeList {
 public:
  /// How much of a list someone has seen.
  struct Bookmark {
    std::size_t count = 0;
    std::uint32_t history = 0;
  };

  void add(Stroke stroke);
  void forgetBefore(double clock);

  [[nodiscard]] std::size_t size() const { return kBlockStrokes * blocks_.size() + newest_.size() - skipped_; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  /// The oldest is 0.
  [[nodiscard]] const Stroke& operator[](std::size_t index) const;

  [[nodiscard]] Bookmark bookmark() const;
  /// The index of the first stroke after `seen`; nothing if `seen` came from another list or is too old.
  [[nodiscard]] std::optional<std::size_t> resume(const Bookmark& seen) const;

 private:
  static constexpr std::size_t kBlockStrokes = 256;

  void forgetOldest();
  [[nodiscard]] std::uint32_t historyBefore(std::size_t index) const;

  std::vector<std::shared_ptr<const std::vector<Stroke>>> blocks_;
  std::vector<Stroke> newest_;
  std::size_t skipped_ = 0;  ///< forgotten strokes that the first block still holds
  Bookmark forgotten_;
};

}  // namespace glowroom
