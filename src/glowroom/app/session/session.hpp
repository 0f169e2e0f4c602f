// One sitting at the viewer: the world, with undo, loading in the background, saving and recording round it.
// It has no window and no GL. Nothing that a user can get wrong throws; it becomes a notice.
#pragma once

#include <chrono>
#include <set>

#include "glowroom/app/cli/options.hpp"
#include "glowroom/app/session/history.hpp"
#include "glowroom/app/session/load_queue.hpp"
#include "glowroom/app/session/recorder.hpp"
#include "glowroom/platform/file_watch.hpp"
#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class Session {
 public:
  /// Throws InputError if the options' own files are bad.
  Session(const Options& options, float aspect);

  void send(Event event);
  void run(const Command& command);
  void notify(std::string text, bool error = false);
  /// Runs `action`, and makes a notice of anything that it throws.
  void attempt(const std::function<void()>& action);

  /// Moves time on, and takes in files that have loaded. While `editing`, changes gather into one step of undo.
  void update(double seconds, bool editing);
  /// Looks for changed files and keeps unsaved tuning. Call a few times a second.
  void poll();
  /// Writes what --save and --record ask for. Throws if that fails.
  void close();

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const Scene& defaults() const { return defaults_; }
  [[nodiscard]] bool loading() const { return loads_.busy(); }
  void describe(ViewerStatus& status) const;

 private:
  using Clock = std::chrono::steady_clock;

  /// A scene file that is followed as it is edited.
  struct Followed {
    std::string file;
    Scene before;
    Scene after;
    FileWatch watch;
    int ownSaves = 0;  ///< a reload begun before the latest of them is stale
  };

  World makeWorld(float aspect);
  void handle(Event event);
  void record(Event event);
  void commit();
  void take(Loaded& loaded);
  void changeDocument(std::shared_ptr<Document> document, Loaded& loaded);
  void travel(int step);

  void open(const std::string& file);
  void loadPreset(const std::string& name, bool users);
  void restore(const fs::path& draft);
  void replaceWith(std::string what, const std::vector<std::string>& files, const std::function<void()>& then);
  void follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report);
  void reload(const std::shared_ptr<Followed>& followed, bool ownSave);

  void save(const std::string& name);
  void writeRecording();
  void wrote(const fs::path& path, const std::optional<std::string>& notice);
  [[nodiscard]] bool unsaved() const;
  void keepUnsaved();
  void lookForDrafts();

  Options options_;
  std::vector<std::shared_ptr<Followed>> followed_;
  std::vector<std::pair<Notice, Clock::time_point>> notices_;
  std::optional<Recorder> recorder_;
  World world_;
  Scene defaults_;
  std::shared_ptr<Document> document_ = std::make_shared<Document>();
  History history_;
  LoadQueue loads_;
  std::vector<std::string> userPresets_;
  std::optional<DraftOffer> offer_;
  std::set<fs::path> postponed_;
  Clock::time_point nextRecordSave_;
  std::size_t recordedWhenWritten_ = 0;
  double accumulator_ = 0;
  int committedRevision_ = 0;
  int keptRevision_ = 0;
};

}  // namespace glowroom
