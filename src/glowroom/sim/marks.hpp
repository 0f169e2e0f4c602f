// What has been drawn on a pane, as a list. The mask FBO is a picture of this list, and can be redrawn from it.
#pragma once

#include <bit>
#include <deque>
#include <optional>

#include "glowroom/core/random.hpp"

namespace glowroom {

/// A round-ended segment that clears the glass, or, for breath, fogs it.
struct Mark {
  vec2 from{0};
  vec2 to{0};
  float radius = 0;
  double clock = 0;  ///< the fog clock when it was made
  bool breath = false;
  std::uint32_t history = 0;  ///< a hash of this mark and all before it
};

class MarkList {
 public:
  /// How much of a list someone has seen.
  struct Bookmark {
    std::size_t count = 0;
    std::uint32_t history = 0;
  };

  void add(Mark mark) {
    constexpr std::size_t kMostMarks = 100'000;
    mark.history = end().history;
    for (const float part : {mark.from.x, mark.from.y, mark.to.x, mark.to.y, mark.radius, float(mark.clock)}) {
      mark.history = hash(std::bit_cast<std::uint32_t>(part), mark.history);
    }
    marks_.push_back(mark);
    if (marks_.size() > kMostMarks) forgetOldest();
  }

  void forgetBefore(double clock) {
    while (!marks_.empty() && marks_.front().clock < clock) forgetOldest();
  }

  [[nodiscard]] const std::deque<Mark>& marks() const { return marks_; }
  [[nodiscard]] Bookmark end() const {
    return {forgotten_.count + marks_.size(), marks_.empty() ? forgotten_.history : marks_.back().history};
  }

  /// Where in marks() the ones after `seen` start; nothing if `seen` came from another list or is too old.
  [[nodiscard]] std::optional<std::size_t> resume(const Bookmark& seen) const {
    if (seen.count < forgotten_.count || seen.count > end().count) return std::nullopt;
    const std::size_t index = seen.count - forgotten_.count;
    if (seen.history != (index == 0 ? forgotten_.history : marks_[index - 1].history)) return std::nullopt;
    return index;
  }

 private:
  void forgetOldest() {
    forgotten_ = {forgotten_.count + 1, marks_.front().history};
    marks_.pop_front();
  }

  std::deque<Mark> marks_;
  Bookmark forgotten_;
};

}  // namespace glowroom
