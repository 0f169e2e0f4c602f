#include "glowroom/app/session/followed_files.hpp"

#include "glowroom/core/paths.hpp"

namespace glowroom {

void FollowedFiles::follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report) {
  if (report.sources.empty()) return;
  std::erase_if(files_, [&](const auto& old) { return old->file == file; });
  files_.push_back(std::make_shared<Followed>(Followed{file, before, after, FileWatch(report.sources)}));
}

void FollowedFiles::poll() {
  for (const auto& followed : files_) {
    if (followed->watch.changed()) reload(followed, false);
  }
}

void FollowedFiles::wrote(const fs::path& path) {
  for (const auto& followed : files_) {
    if (std::ranges::none_of(followed->watch.files(), [&](const fs::path& file) { return sameFile(file, path); }))
      continue;
    followed->watch = FileWatch(followed->watch.files());
    reload(followed, true);
  }
}

void FollowedFiles::reload(const std::shared_ptr<Followed>& followed, bool ownSave) {
  if (ownSave) ++followed->ownSaves;
  const auto read = [file = followed->file, before = followed->before](Loaded& loaded) {
    loaded.setup.scene = before;
    applyFile(loaded.setup, file, loaded.report);
    loaded.setup.events.clear();
  };
  const auto finish = [this, followed, ownSave, saves = followed->ownSaves](Loaded& loaded) {
    if (followed->ownSaves != saves || std::ranges::count(files_, followed) == 0) return;
    if (!ownSave) {
      loaded.patch = loaded.setup.scene.changesFrom(followed->after);
      changed_(loaded, followed->after);
    }
    followed->after = loaded.setup.scene;
    if (followed->watch.files() != loaded.report.sources) followed->watch = FileWatch(loaded.report.sources);
  };
  loads_.add({fs::path(followed->file).filename().string(), read, finish});
}

}  // namespace glowroom
