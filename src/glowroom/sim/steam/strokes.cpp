#include "glowroom/sim/steam/strokes.hpp"

#include <bit>
#include <utility>

#include "glowroom/core/random.hpp"

namespace glowroom {

void StrokeList::add(Stroke stroke) {
  constexpr std::size_t kMaxStrokes = 100'000;
  stroke.history = bookmark().history;
  for (const float part :
       {stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y, stroke.radius, float(stroke.clock)}) {
    stroke.history = hash(std::bit_cast<std::uint32_t>(part), stroke.history);
  }
  newest_.push_back(stroke);
  if (newest_.size() == kBlockStrokes) {
    blocks_.push_back(std::make_shared<const std::vector<Stroke>>(std::exchange(newest_, {})));
  }
  if (size() > kMaxStrokes) forgetOldest();
}

void StrokeList::forgetBefore(double clock) {
  while (!empty() && (*this)[0].clock < clock) forgetOldest();
}

void StrokeList::forgetOldest() {
  forgotten_ = {forgotten_.count + 1, (*this)[0].history};
  if (++skipped_ < kBlockStrokes) return;
  blocks_.erase(blocks_.begin());
  skipped_ = 0;
}

const Stroke& StrokeList::operator[](std::size_t index) const {
  const std::size_t block = (index + skipped_) / kBlockStrokes;
  return (block < blocks_.size() ? *blocks_[block] : newest_)[(index + skipped_) % kBlockStrokes];
}

std::uint32_t StrokeList::historyBefore(std::size_t index) const {
  return index == 0 ? forgotten_.history : (*this)[index - 1].history;
}

StrokeList::Bookmark StrokeList::bookmark() const { return {forgotten_.count + size(), historyBefore(size())}; }

std::optional<std::size_t> StrokeList::resume(const Bookmark& seen) const {
  if (seen.count < forgotten_.count || seen.count > bookmark().count) return std::nullopt;
  const std::size_t index = seen.count - forgotten_.count;
  return seen.history == historyBefore(index) ? std::optional(index) : std::nullopt;
}

}  // namespace glowroom
