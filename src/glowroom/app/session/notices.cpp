#include "glowroom/app/session/notices.hpp"

#include <fmt/format.h>

namespace glowroom {

void Notices::add(std::string text, bool error) {
  constexpr std::size_t kMaxNotices = 4;
  const auto repeats = std::erase_if(notices_, [&](const auto& notice) { return notice.first.text == text; });
  if (repeats == 0) fmt::print(stderr, "glowroom: {}\n", text);
  if (notices_.size() >= kMaxNotices) notices_.erase(notices_.begin());
  const std::chrono::seconds timeToRead(error ? 12 : std::clamp<std::size_t>(text.size() / 12, 4, 12));
  show({std::move(text), error}, timeToRead);
}

void Notices::show(Notice notice, std::chrono::seconds time) {
  notices_.emplace_back(std::move(notice), Clock::now() + time);
}

void Notices::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    add(error.what(), true);
  }
}

void Notices::dropExpired() {
  std::erase_if(notices_, [](const auto& notice) { return notice.second < Clock::now(); });
}

void Notices::dropErrors() {
  std::erase_if(notices_, [](const auto& notice) { return notice.first.error; });
}

std::vector<Notice> Notices::showing() const {
  std::vector<Notice> all;
  all.reserve(notices_.size());
  for (const auto& [notice, until] : notices_) all.push_back(notice);
  return all;
}

}  // namespace glowroom
