#include "glowroom/sim/marks.hpp"

#include <bit>
#include <utility>

#include "glowroom/core/random.hpp"

namespace glowroom {

void MarkList::add(Mark mark) {
  constexpr std::size_t kMostMarks = 100'000;
  mark.history = bookmark().history;
  for (const float part : {mark.from.x, mark.from.y, mark.to.x, mark.to.y, mark.radius, float(mark.clock)}) {
    mark.history = hash(std::bit_cast<std::uint32_t>(part), mark.history);
  }
  newest_.push_back(mark);
  if (newest_.size() == kBlockMarks) {
    blocks_.push_back(std::make_shared<const std::vector<Mark>>(std::exchange(newest_, {})));
  }
  if (size() > kMostMarks) forgetOldest();
}

void MarkList::forgetBefore(double clock) {
  while (!empty() && (*this)[0].clock < clock) forgetOldest();
}

void MarkList::forgetOldest() {
  forgotten_ = {forgotten_.count + 1, (*this)[0].history};
  if (++skipped_ < kBlockMarks) return;
  blocks_.erase(blocks_.begin());
  skipped_ = 0;
}

const Mark& MarkList::operator[](std::size_t index) const {
  const std::size_t block = (index + skipped_) / kBlockMarks;
  return (block < blocks_.size() ? *blocks_[block] : newest_)[(index + skipped_) % kBlockMarks];
}

std::uint32_t MarkList::historyBefore(std::size_t index) const {
  return index == 0 ? forgotten_.history : (*this)[index - 1].history;
}

MarkList::Bookmark MarkList::bookmark() const { return {forgotten_.count + size(), historyBefore(size())}; }

std::optional<std::size_t> MarkList::resume(const Bookmark& seen) const {
  if (seen.count < forgotten_.count || seen.count > bookmark().count) return std::nullopt;
  const std::size_t index = seen.count - forgotten_.count;
  return seen.history == historyBefore(index) ? std::optional(index) : std::nullopt;
}

}  // namespace glowroom
