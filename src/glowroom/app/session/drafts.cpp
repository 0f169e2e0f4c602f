#include "glowroom/app/session/drafts.hpp"

#include <fmt/ranges.h>

#include <chrono>
#include <random>

#include "glowroom/core/error.hpp"
#include "glowroom/platform/system.hpp"

namespace glowroom {
namespace {

constexpr std::string_view kPrefix = "unsaved-";

fs::file_time_type writtenAt(const fs::path& path) {
  std::error_code gone;
  return fs::last_write_time(path, gone);
}

std::string ageOf(const fs::path& path) {
  const auto age = fs::file_time_type::clock::now() -
                   std::max(writtenAt(path), fs::file_time_type::clock::now() - std::chrono::years(99));
  const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(age).count();
  if (minutes < 2) return "just now";
  if (minutes < 2 * 60) return fmt::format("{} minutes ago", minutes);
  return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 60 / 24);
}

}  // namespace

void Draft::keep(const Scene& settings) {
  if (stateFolder().empty()) return;
  fs::create_directories(stateFolder());
  if (!lock_) {
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    path_ = stateFolder() / fmt::format("{}{}-{:08x}.toml", kPrefix, now, std::random_device()());
    lock_.emplace(path_);
  }
  writer_.write(path_, settings);
}

void Draft::forget() {
  std::error_code none;
  fs::remove(path_, none);
}

std::vector<fs::path> leftDrafts() {
  std::vector<fs::path> drafts;
  for (const fs::path& path : listFolder(stateFolder())) {
    const bool draft = path.filename().string().starts_with(kPrefix) && path.extension() == ".toml";
    if (draft && !FileLock::held(path)) drafts.push_back(path);
  }
  std::ranges::reverse(drafts);  // their names begin with the time
  return drafts;
}

void discardLeftDraft(const fs::path& path) {
  if (std::ranges::count(leftDrafts(), path) > 0) fs::remove(path);
}

std::string describeDraft(const fs::path& path) {
  constexpr std::size_t kMaxKeys = 3;
  std::vector<std::string> keys;
  try {
    const SettingsFile settings = readSettings(path.string());
    for (const Edit& edit : settings.patches.back()) {
      const bool view = edit.node == "saved_view" || (edit.node == "display" && edit.key == "camera");
      if (!view) keys.push_back(edit.node + "." + edit.key);
    }
  } catch (const InputError&) {
    keys = {"damaged"};
  }
  const std::string more = keys.size() > kMaxKeys ? fmt::format(" and {} more", keys.size() - kMaxKeys) : "";
  keys.resize(std::min(keys.size(), kMaxKeys));
  return fmt::format("{}{}{}{}", ageOf(path), keys.empty() ? "" : ": ", fmt::join(keys, ", "), more);
}

}  // namespace glowroom
