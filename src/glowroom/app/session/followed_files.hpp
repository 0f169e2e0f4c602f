// The scene files that the viewer follows as they are edited.
#pragma once

#include "glowroom/app/session/load_queue.hpp"
#include "glowroom/platform/file_watch.hpp"

namespace glowroom {

class FollowedFiles {
 public:
  /// `changed` gets a patch of only what has changed in a file, so that tuning done in the panels stays. Its second
  /// argument is the scene as the file last had it.
  using Listener = std::function<void(Loaded& loaded, const Scene& was)>;
  FollowedFiles(LoadQueue& loads, Listener changed) : loads_(loads), changed_(std::move(changed)) {}

  /// `before` and `after` are the scene as the file found and left it.
  void follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report);
  void clear() { files_.clear(); }
  /// Starts to load those that have changed.
  void poll();
  /// Our own save is no change. It is read only to know what the file now says.
  void wrote(const fs::path& path);

 private:
  struct Followed {
    std::string file;
    Scene before;
    Scene after;
    FileWatch watch;
    int ownSaves = 0;  ///< a reload begun before the latest of them is stale
  };

  void reload(const std::shared_ptr<Followed>& followed, bool ownSave);

  LoadQueue& loads_;
  Listener changed_;
  std::vector<std::shared_ptr<Followed>> files_;
};

}  // namespace glowroom
