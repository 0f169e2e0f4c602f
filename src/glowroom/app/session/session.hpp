// One sitting at the viewer: it carries out the user's commands on the world and on the document being tuned.
// It has no window and no GL. Nothing that a user can get wrong throws; it becomes a notice.
#pragma once

#include "glowroom/app/cli/options.hpp"
#include "glowroom/app/session/draft_offers.hpp"
#include "glowroom/app/session/followed_files.hpp"
#include "glowroom/app/session/history.hpp"
#include "glowroom/app/session/notices.hpp"
#include "glowroom/app/session/recorder.hpp"

namespace glowroom {

class Session {
 public:
  /// Throws InputError if the options' own files are bad.
  Session(const Options& options, float aspect);

  void send(Event event);
  void run(const Command& command);
  [[nodiscard]] Notices& notices() { return notices_; }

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
  void takeFileEdit(Loaded& loaded, const Scene& was);

  void save(const std::string& name);
  void writeRecording();
  void wrote(const fs::path& path, const std::optional<std::string>& notice);
  [[nodiscard]] bool unsaved() const;
  void keepUnsaved();
  void offerDrafts();

  Options options_;
  Notices notices_;
  LoadQueue loads_;
  FollowedFiles followed_{loads_, [this](Loaded& loaded, const Scene& was) { takeFileEdit(loaded, was); }};
  std::optional<Recorder> recorder_;
  World world_;
  Scene defaults_;
  std::shared_ptr<Document> document_ = std::make_shared<Document>();
  History history_;
  std::vector<std::string> userPresets_;
  DraftOffers offers_;
  double accumulator_ = 0;
  int committedRevision_ = 0;
  int keptRevision_ = 0;
};

}  // namespace glowroom
