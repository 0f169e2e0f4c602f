#include "glowroom/app/session/session.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/io/user_presets.hpp"

namespace glowroom {

Session::Session(const Options& options, float aspect)
    : options_(options),
      world_(makeWorld(aspect)),
      defaults_(builtInScene(nearestBuiltInScene(world_.scene()))),
      history_({world_.scene(), world_.resources().onlyMissing(), document_}),
      userPresets_(userPresets()) {
  document_->saved = world_.scene();
  if (options.files.size() == 1) document_->preset = userPresetNamedBy(options.files[0]).value_or("");
  const std::vector<Event> events(world_.pending().begin(), world_.pending().end());
  const Ticks start = options.startTime(events);
  if (!options.record.empty()) recorder_.emplace(options.record, world_.scene(), start);
  for (const Event& event : events) record(event);
  world_.advanceTo(start);
  if (!options.kiosk) world_.keepHistory();
  lookForDrafts();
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

void Session::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    notify(error.what(), true);
  }
}

void Session::notify(std::string text, bool error) {
  constexpr std::size_t kMaxNotices = 4;
  const auto repeats = std::erase_if(notices_, [&](const auto& notice) { return notice.first.text == text; });
  if (repeats == 0) fmt::print(stderr, "glowroom: {}\n", text);
  if (notices_.size() >= kMaxNotices) notices_.erase(notices_.begin());
  // Long enough to read.
  const std::chrono::seconds shown(error ? 12 : std::clamp<std::size_t>(text.size() / 12, 4, 12));
  notices_.emplace_back(Notice{std::move(text), error}, Clock::now() + shown);
}

void Session::handle(Event event) {
  if (world_.ignores(event)) return;
  if (event.isPointer()) event.camera = world_.cameraState();
  world_.handle(event);
  record(std::move(event));
}

/// The event's time counts from now.
void Session::record(Event event) {
  if (!recorder_) return;
  event.at += world_.now();
  recorder_->add(std::move(event));
  if (recorder_->full()) notify("The recording is full; what follows is not kept.", true);
}

void Session::send(Event event) {
  attempt([&] {
    if (!needsLoading(event.patch, world_.resources())) return handle(std::move(event));
    loads_.add(
        {"a file",
         [patch = event.patch](Loaded& loaded) { applyPatch(loaded.setup, loaded.patch = patch, loaded.report); },
         [this](Loaded& loaded) { take(loaded); }});
  });
}

void Session::run(const Command& command) {
  using Kind = Command::Kind;
  attempt([&] {
    if (command.kind == Kind::Undo || command.kind == Kind::Redo) travel(command.kind == Kind::Undo ? -1 : 1);
    if (command.kind == Kind::Save) save(command.text);
    if (command.kind == Kind::Open) open(command.text);
    if (command.kind == Kind::LoadPreset) loadPreset(command.text, command.number != 0);
    if (command.kind == Kind::Restore) restore(command.text);
    if (command.kind == Kind::Discard) discardLeftDraft(command.text);
    if (command.kind == Kind::Postpone) postponed_.emplace(command.text);
    lookForDrafts();
  });
}

/// Makes what has been loaded part of the world, or throws and changes nothing.
void Session::take(Loaded& loaded) {
  const Resources before = world_.resources();
  world_.setResources(loaded.setup.resources);
  try {
    handle(Event::set(loaded.patch));
  } catch (...) {
    world_.setResources(before);
    throw;
  }
  // A recording plays from now, wherever it was begun.
  std::vector<Event>& events = loaded.setup.events;
  const Ticks start = startOf(events);
  std::erase_if(events, [](const Event& event) { return event.kind == Event::Kind::Start; });
  for (Event& event : events) event.at = std::max<Ticks>(event.at - start, 0);
  world_.schedule(events);
  for (const Event& event : events) record(event);

  world_.setResources(
      resourcesInUse({world_.scene(), world_.resources(), {world_.pending().begin(), world_.pending().end()}}));
  defaults_ = builtInScene(nearestBuiltInScene(world_.scene()));
  for (const std::string& notice : loaded.report.notices) notify(notice);
}

void Session::travel(int step) {
  if (loading()) return;
  commit();
  const History::State* goal = history_.neighbour(step);
  if (goal == nullptr) return;
  const auto arrive = [this, step, revision = world_.revision(), document = goal->document](Loaded& loaded) {
    if (world_.revision() != revision) return;  // the user has gone on editing meanwhile
    changeDocument(document, loaded);
    history_.move(step);
  };
  Loaded loaded{{{}, world_.resources(), {}}, {}, goal->scene.changesFrom(world_.scene())};
  if (!needsLoading(loaded.patch, world_.resources())) return arrive(loaded);
  loads_.add({"a file",
              [patch = loaded.patch, missing = goal->missing](Loaded& later) {
                later.setup.resources.files.insert(missing.files.begin(), missing.files.end());
                loadFilesNamedIn(later.patch = patch, later.setup.resources, later.report, IfUnreadable::Refuse);
              },
              arrive});
}

/// Takes what has been loaded as a state of `document`. What was being tuned is left as a draft and a step of undo.
void Session::changeDocument(std::shared_ptr<Document> document, Loaded& loaded) {
  commit();
  if (document != document_) attempt([&] { keepUnsaved(); });
  take(loaded);
  document_ = std::move(document);
}

void Session::open(const std::string& file) {
  const auto before = std::make_shared<Scene>();
  loads_.add({fs::path(file).filename().string(),
              [file, before](Loaded& loaded) {
                *before = loaded.setup.scene;
                applyFile(loaded.setup, file, loaded.report);
                checkEvents(loaded.setup);
                loaded.patch = loaded.setup.scene.changesFrom(*before);
              },
              [this, file, before](Loaded& loaded) {
                // A picture or a model is one more edit, but settings may write over any of the tuning.
                const bool edit = isAssetFile(file) || loaded.patch.empty();
                changeDocument(edit ? document_ : std::make_shared<Document>(document_->preset, document_->saved),
                               loaded);
                follow(file, *before, loaded.setup.scene, loaded.report);
              }});
}

void Session::loadPreset(const std::string& name, bool users) {
  std::vector files{users ? userPresetPath(name).string() : name};
  // A built-in preset is a look, and leaves the user in the room that they were in.
  const std::string room = nearestBuiltInScene(world_.scene());
  if (!users && !room.empty() && std::ranges::count(builtInNames("presets"), name) > 0)
    files.insert(files.begin(), room);
  replaceWith(name, files, [this, preset = users ? name : ""] {
    document_->preset = preset;
    document_->saved = world_.scene();
  });
}

void Session::restore(const fs::path& draft) {
  postponed_.insert(draft);
  replaceWith("unsaved changes", {draft.string()}, [this, draft] {
    keepUnsaved();  // it goes only once what it held is safe as this run's own
    discardLeftDraft(draft);
  });
}

void Session::replaceWith(std::string what, const std::vector<std::string>& files, const std::function<void()>& then) {
  loads_.add({std::move(what),
              [files](Loaded& loaded) {
                loaded.setup.scene = defaultScene();
                for (const std::string& file : files) applyFile(loaded.setup, file, loaded.report);
                checkEvents(loaded.setup);
              },
              [this, then](Loaded& loaded) {
                const bool hadTuning = unsaved();
                loaded.patch = loaded.setup.scene.changesFrom(world_.scene());
                changeDocument(std::make_shared<Document>(), loaded);
                followed_.clear();
                const std::string camera = world_.scene().display().camera;
                if (!camera.empty()) handle({.kind = Event::Kind::Look, .node = camera});
                then();
                if (hadTuning) notify("Your unsaved changes are kept: undo brings them back.");
              }});
}

void Session::follow(const std::string& file, const Scene& before, const Scene& after, const LoadReport& report) {
  if (report.sources.empty()) return;
  std::erase_if(followed_, [&](const auto& old) { return old->file == file; });
  followed_.push_back(std::make_shared<Followed>(Followed{file, before, after, FileWatch(report.sources)}));
}

/// Applies only what has changed in the file, so that tuning done in the panels stays. Our own save is read only to
/// know what the file now says.
void Session::reload(const std::shared_ptr<Followed>& followed, bool ownSave) {
  const int saves = followed->ownSaves += ownSave ? 1 : 0;
  loads_.add({fs::path(followed->file).filename().string(),
              [file = followed->file, before = followed->before](Loaded& loaded) {
                loaded.setup.scene = before;
                applyFile(loaded.setup, file, loaded.report);
                loaded.setup.events.clear();
              },
              [this, followed, ownSave, saves](Loaded& loaded) {
                if (followed->ownSaves != saves || std::ranges::count(followed_, followed) == 0) return;
                if (!ownSave) {
                  loaded.patch = loaded.setup.scene.changesFrom(followed->after);
                  // What the user has deleted meanwhile stays deleted.
                  std::erase_if(loaded.patch, [&](const Edit& edit) {
                    return world_.scene().find(edit.node) == nullptr && followed->after.find(edit.node) != nullptr;
                  });
                  take(loaded);
                  std::erase_if(notices_, [](const auto& notice) { return notice.first.error; });
                }
                followed->after = loaded.setup.scene;
                if (followed->watch.files() != loaded.report.sources)
                  followed->watch = FileWatch(loaded.report.sources);
              }});
}

void Session::update(double seconds, bool editing) {
  accumulator_ += seconds;
  const Ticks ticks = toTicks(accumulator_);
  accumulator_ -= toSeconds(ticks);
  attempt([&] { world_.advanceTo(world_.now() + ticks); });
  attempt([&] { loads_.poll(world_); });
  if (!editing && !loading()) commit();
}

void Session::commit() {
  if (recorder_) recorder_->endDrag();
  if (std::exchange(committedRevision_, world_.revision()) == world_.revision()) return;
  history_.commit({world_.scene(), world_.resources().onlyMissing(), document_});
}

void Session::poll() {
  std::erase_if(notices_, [](const auto& notice) { return notice.second < Clock::now(); });
  for (const auto& followed : followed_) {
    if (followed->watch.changed()) reload(followed, false);
  }
  userPresets_ = userPresets();
  // As it goes, so that a crash or a logout loses only the last few seconds.
  if (recorder_ && recorder_->size() != recordedWhenWritten_ && Clock::now() > nextRecordSave_) {
    nextRecordSave_ = Clock::now() + std::chrono::seconds(10 + recorder_->size() / 1000);
    attempt([&] { writeRecording(); });
  }
  if (std::exchange(keptRevision_, committedRevision_) != committedRevision_) attempt([&] { keepUnsaved(); });
  lookForDrafts();
}

bool Session::unsaved() const { return !document_->saved || !world_.scene().changesFrom(*document_->saved).empty(); }

void Session::keepUnsaved() {
  if (!options_.kiosk) unsaved() ? document_->draft.keep(world_.settings()) : document_->draft.forget();
}

void Session::lookForDrafts() {
  std::vector<fs::path> drafts = options_.kiosk ? std::vector<fs::path>() : leftDrafts();
  std::erase_if(drafts, [&](const fs::path& draft) { return postponed_.contains(draft); });
  if (drafts.empty()) return offer_.reset();
  // One that is showing stays, so that the buttons never change their meaning under the cursor.
  if (!offer_ || std::ranges::count(drafts, fs::path(offer_->file)) == 0)
    offer_ = {drafts[0].string(), describeDraft(drafts[0])};
  offer_->others = drafts.size() - 1;
}

/// With no name: to the --save file, or the preset last used, or a new one. Never over a file that was only opened.
void Session::save(const std::string& name) {
  const bool toPreset = !name.empty() || options_.save.empty();
  std::string preset = !name.empty() ? name : document_->preset;
  if (toPreset && preset.empty()) preset = unusedPresetName();
  const fs::path path = toPreset ? userPresetPath(preset) : fs::path(options_.save);
  if (toPreset) fs::create_directories(path.parent_path());
  const auto notice = document_->writer.write(path, world_.settings());
  document_->preset = preset;
  document_->saved = world_.scene();
  document_->draft.forget();
  notify("Saved " + path.string());
  wrote(path, notice);
}

void Session::writeRecording() {
  if (!recorder_) return;
  wrote(options_.record, recorder_->write());
  recordedWhenWritten_ = recorder_->size();
}

void Session::wrote(const fs::path& path, const std::optional<std::string>& notice) {
  if (notice) notify(*notice);
  for (const auto& followed : followed_) {
    if (std::ranges::none_of(followed->watch.files(), [&](const fs::path& file) { return sameFile(file, path); }))
      continue;
    followed->watch = FileWatch(followed->watch.files());
    reload(followed, true);
  }
}

void Session::close() {
  // Each is tried even if another fails.
  std::exception_ptr failure;
  const auto write = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      failure = std::current_exception();
    }
  };
  if (!options_.save.empty()) write([&] { save(""); });
  write([&] { writeRecording(); });
  attempt([&] { keepUnsaved(); });
  if (failure) std::rethrow_exception(failure);
}

void Session::describe(ViewerStatus& status) const {
  status.notices.clear();
  for (const auto& [notice, until] : notices_) status.notices.push_back(notice);
  if (loading()) status.notices.push_back({"Loading " + loads_.current()});
  status.userPresets = userPresets_;
  status.preset = document_->preset;
  status.canUndo = history_.neighbour(-1) != nullptr;
  status.canRedo = history_.neighbour(1) != nullptr;
  status.offer = offer_;
}

}  // namespace glowroom
