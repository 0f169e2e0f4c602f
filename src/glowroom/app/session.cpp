#include "glowroom/app/session.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/io/saving.hpp"

namespace glowroom {

Session::Session(const Options& options, float aspect)
    : options_(options),
      world_(makeWorld(aspect)),
      defaults_(builtInScene(nearestBuiltInScene(world_.scene()))),
      start_(world_.scene()),
      saved_(start_),
      history_(start_),
      recorded_(world_.pending().begin(), world_.pending().end()),
      userPresets_(userPresets()) {
  world_.advanceTo(toTicks(options.time));
  if (!options.kiosk) world_.keepHistory();
}

World Session::makeWorld(float aspect) {
  LoadReport report;
  Setup setup = loadSetup(options_, report, [&](const std::string& file, const Scene& before, const Scene& after) {
    follow(file, before, after, report);
    report.sources.clear();
  });
  for (const std::string& notice : report.notices)
    notices_.emplace_back(Notice{notice}, Clock::now() + std::chrono::seconds(10));
  return {std::move(setup), aspect};
}

template <class Action>
void Session::attempt(const Action& action) {
  try {
    action();
  } catch (const std::exception& error) {
    notify(error.what(), true);
  }
}

void Session::notify(std::string text, bool error) {
  constexpr std::size_t kMostNotices = 4;
  const auto repeats = std::erase_if(notices_, [&](const auto& notice) { return notice.first.text == text; });
  if (repeats == 0) fmt::print(stderr, "glowroom: {}\n", text);
  if (notices_.size() >= kMostNotices) notices_.erase(notices_.begin());
  notices_.emplace_back(Notice{std::move(text), error}, Clock::now() + std::chrono::seconds(error ? 12 : 4));
}

void Session::handle(Event event) {
  world_.handle(event);
  record(std::move(event));
}

/// The event's time counts from now.
void Session::record(Event event) {
  if (options_.record.empty()) return;
  // Short of the limits on what can be read back, with room for the settings.
  if (recorded_.size() >= limits::kEvents * 4 / 5)
    return notify("The recording is full; what follows is not kept.", true);
  event.at += world_.now();
  if (event.kind != Event::Kind::Set || !event.patch.empty()) recorded_.push_back(std::move(event));
}

void Session::send(Event event) {
  attempt([&] {
    if (!needsLoading(event.patch, world_.resources())) return handle(std::move(event));
    loads_.push_back({"a file", [patch = event.patch](Setup setup) {
                        Loaded loaded{.setup = std::move(setup), .patch = patch};
                        applyPatch(loaded.setup, patch, loaded.report);
                        return loaded;
                      }});
  });
}

void Session::run(const Command& command) {
  using Kind = Command::Kind;
  attempt([&] {
    if (command.kind == Kind::Undo || command.kind == Kind::Redo) travel(command.kind == Kind::Undo);
    if (command.kind == Kind::Save) save(command.text);
    if (command.kind == Kind::Open) open(command.text);
    if (command.kind == Kind::Discard) recovery_.dropOffer();
    if (command.kind == Kind::Restore) {
      // The offer stands until what it held is safe as this run's own.
      replaceWith({recovery_.offer().string()}, [this] {
        keepUnsaved();
        recovery_.dropOffer();
      });
    }
    if (command.kind == Kind::LoadPreset) {
      const bool users = command.number != 0;
      std::vector files{users ? userPresetPath(command.text).string() : command.text};
      // A built-in preset is a look, and leaves the user in the room that they were in.
      const std::string room = nearestBuiltInScene(world_.scene());
      if (!users && !room.empty() && std::ranges::count(builtInNames("presets"), command.text) > 0)
        files.insert(files.begin(), room);
      replaceWith(files, [this, name = users ? command.text : ""] {
        presetName_ = name;
        saved_ = world_.scene();
      });
    }
  });
}

void Session::travel(bool back) {
  if (loading()) return;
  commit();
  Patch patch = (back ? history_.undo() : history_.redo()).changesFrom(world_.scene());
  send(Event::set(std::move(patch)));
}

void Session::open(const std::string& file) {
  const auto before = std::make_shared<Scene>();
  loads_.push_back(
      {fs::path(file).filename().string(),
       [file, before](Setup setup) {
         *before = setup.scene;
         Loaded loaded{std::move(setup)};
         applyFile(loaded.setup, file, loaded.report);
         loaded.patch = loaded.setup.scene.changesFrom(*before);
         return loaded;
       },
       [this, file, before](const Loaded& loaded) { follow(file, *before, loaded.setup.scene, loaded.report); }});
}

void Session::replaceWith(std::vector<std::string> files, std::function<void()> then) {
  loads_.push_back({fs::path(files.back()).stem().string(),
                    [files](Setup setup) {
                      const Scene before = std::exchange(setup.scene, defaultScene());
                      Loaded loaded{std::move(setup)};
                      for (const std::string& file : files) applyFile(loaded.setup, file, loaded.report);
                      loaded.patch = loaded.setup.scene.changesFrom(before);
                      return loaded;
                    },
                    [this, then = std::move(then)](const Loaded&) {
                      followed_.clear();
                      const std::string camera = world_.scene().display().camera;
                      if (!camera.empty()) handle({.kind = Event::Kind::Look, .node = camera});
                      then();
                    }});
}

void Session::follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report) {
  if (report.sources.empty()) return;
  std::erase_if(followed_, [&](const Followed& old) { return old.file == file; });
  followed_.push_back({file, before, after, FileWatch(report.sources)});
}

/// Applies only what has changed in the file, so that tuning done in the panels stays.
void Session::reload(const Followed& followed) {
  loads_.push_back({fs::path(followed.file).filename().string(),
                    [followed](Setup setup) {
                      const Scene live = std::exchange(setup.scene, followed.before);
                      Loaded loaded{std::move(setup)};
                      applyFile(loaded.setup, followed.file, loaded.report);
                      loaded.patch = loaded.setup.scene.changesFrom(followed.after);
                      // What the user has deleted meanwhile stays deleted.
                      std::erase_if(loaded.patch, [&](const Edit& edit) {
                        return live.find(edit.node) == nullptr && followed.after.find(edit.node) != nullptr;
                      });
                      loaded.setup.events.clear();
                      return loaded;
                    },
                    [this, followed](const Loaded& loaded) {
                      follow(followed.file, followed.before, loaded.setup.scene, loaded.report);
                      std::erase_if(notices_, [](const auto& notice) { return notice.first.error; });
                    }});
}

void Session::collectLoads() {
  if (loads_.empty()) return;
  Load& first = loads_.front();
  if (!first.result.valid())
    first.result = std::async(std::launch::async, first.work, Setup{world_.scene(), world_.resources(), {}});
  if (first.result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  Load load = std::move(first);
  loads_.pop_front();
  attempt([&] {
    const Loaded loaded = load.result.get();
    world_.setResources(loaded.setup.resources);
    handle(Event::set(loaded.patch));
    world_.schedule(loaded.setup.events);
    for (Event event : loaded.setup.events) record(std::move(event));
    defaults_ = builtInScene(nearestBuiltInScene(world_.scene()));
    for (const std::string& notice : loaded.report.notices) notify(notice);
    if (load.then) load.then(loaded);
  });
  world_.setResources(
      resourcesInUse({world_.scene(), world_.resources(), {world_.pending().begin(), world_.pending().end()}}));
}

void Session::update(double seconds, bool editing) {
  owedSeconds_ += seconds;
  const Ticks ticks = toTicks(owedSeconds_);
  owedSeconds_ -= toSeconds(ticks);
  attempt([&] { world_.advanceTo(world_.now() + ticks); });
  collectLoads();
  if (!editing && !loading()) commit();
}

void Session::commit() {
  if (std::exchange(committedRevision_, world_.revision()) != world_.revision()) history_.commit(world_.scene());
}

void Session::tend() {
  std::erase_if(notices_, [](const auto& notice) { return notice.second < Clock::now(); });
  for (Followed& followed : followed_) {
    if (followed.watch.changed()) reload(followed);
  }
  userPresets_ = userPresets();
  // As it goes, so that a crash or a logout loses only the last few seconds.
  if (!options_.record.empty() && Clock::now() > nextRecordSave_) {
    nextRecordSave_ = Clock::now() + std::chrono::seconds(10 + recorded_.size() / 1000);
    if (!recorded_.empty()) attempt([&] { saveSettings(options_.record, start_, recorded_); });
  }
  if (std::exchange(keptRevision_, committedRevision_) != committedRevision_) attempt([&] { keepUnsaved(); });
}

void Session::keepUnsaved() {
  if (options_.kiosk) return;
  world_.scene().changesFrom(saved_).empty() ? recovery_.forget() : recovery_.keep(world_.settings());
}

/// With no name: to the --save file, or the preset last used, or a new one. Never over a file that was only opened.
void Session::save(const std::string& name) {
  fs::path path = options_.save;
  if (!name.empty() || path.empty()) {
    const std::string chosen = !name.empty() ? name : !presetName_.empty() ? presetName_ : unusedPresetName();
    path = userPresetPath(chosen);
    fs::create_directories(path.parent_path());
    presetName_ = chosen;
  }
  saveSettings(path, world_.settings());
  saved_ = world_.scene();
  recovery_.forget();
  notify("Saved " + path.string());
}

void Session::close() {
  // Each is tried even if another fails.
  std::exception_ptr failure;
  const auto write = [&](const std::string& path, const auto& action) {
    try {
      if (!path.empty()) action();
    } catch (...) {
      failure = std::current_exception();
    }
  };
  write(options_.save, [&] { save(""); });
  write(options_.record, [&] { saveSettings(options_.record, start_, recorded_); });
  if (world_.revision() > 0) attempt([&] { keepUnsaved(); });
  if (failure) std::rethrow_exception(failure);
}

void Session::describe(ViewerStatus& status) const {
  status.notices.clear();
  for (const auto& [notice, until] : notices_) status.notices.push_back(notice);
  if (loading()) status.notices.push_back({"Loading " + loads_.front().what});
  status.userPresets = userPresets_;
  status.canUndo = history_.canUndo();
  status.canRedo = history_.canRedo();
  status.offerRestore = recovery_.hasOffer();
}

}  // namespace glowroom
