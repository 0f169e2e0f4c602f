// One sitting at the viewer: the world, with undo, loading in the background, saving and recording round it.
// It has no window and no GL. Nothing that a user can get wrong throws; it becomes a notice.
#pragma once

#include <chrono>
#include <future>

#include "glowroom/app/history.hpp"
#include "glowroom/app/options.hpp"
#include "glowroom/app/presets.hpp"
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

  /// Moves time on, and takes in files that have loaded. While `editing`, changes gather into one step of undo.
  void update(double seconds, bool editing);
  /// Looks for changed files and keeps unsaved tuning. Call a few times a second.
  void tend();
  /// Writes what --save and --record ask for. Throws if that fails.
  void close();

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const Scene& defaults() const { return defaults_; }
  [[nodiscard]] bool loading() const { return !loads_.empty(); }
  void describe(ViewerStatus& status) const;

 private:
  using Clock = std::chrono::steady_clock;

  /// A scene file that is followed as it is edited.
  struct Followed {
    std::string file;
    Scene before;
    Scene after;
    FileWatch watch;
  };

  /// What a background load brings back.
  struct Loaded {
    Setup setup;
    LoadReport report{};
    Patch patch{};
  };

  struct Load {
    std::string what;
    std::function<Loaded(Setup)> work;  ///< on another thread, from the scene as it then stands
    std::function<void(const Loaded&)> then{};
    std::future<Loaded> result{};
  };

  World makeWorld(float aspect);
  template <class Action>
  void attempt(const Action& action);
  void handle(Event event);
  void record(Event event);
  void commit();
  void open(const std::string& file);
  void replaceWith(std::vector<std::string> files, std::function<void()> then);
  void follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report);
  void reload(const Followed& followed);
  void collectLoads();
  void travel(bool back);
  void save(const std::string& name);
  void keepUnsaved();

  Options options_;
  std::vector<Followed> followed_;
  std::vector<std::pair<Notice, Clock::time_point>> notices_;
  World world_;
  Scene defaults_;
  Scene start_;
  Scene saved_;
  History history_;
  Recovery recovery_;
  std::deque<Load> loads_;
  std::vector<Event> recorded_;
  std::vector<std::string> userPresets_;
  std::string presetName_;
  Clock::time_point nextRecordSave_;
  double owedSeconds_ = 0;
  int committedRevision_ = 0;
  int keptRevision_ = 0;
};

}  // namespace glowroom
