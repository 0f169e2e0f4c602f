#include "glowroom/app/session/session.hpp"

#include "glowroom/core/error.hpp"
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
  offerDrafts();
}

World Session::makeWorld(float aspect) {
  LoadReport report;
  Setup setup = loadSetup(options_, report, [&](const std::string& file, const Scene& before, const Scene& after) {
    followed_.follow(file, before, after, report);
    report.sources.clear();
  });
  for (const std::string& notice : report.notices) notices_.show({notice}, std::chrono::seconds(10));
  return {std::move(setup), aspect};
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
  if (recorder_->full()) notices_.add("The recording is full; what follows is not kept.", true);
}

void Session::send(Event event) {
  notices_.attempt([&] {
    if (!needsLoading(event.patch, world_.resources())) return handle(std::move(event));
    loads_.add(
        {"a file",
         [patch = event.patch](Loaded& loaded) { applyPatch(loaded.setup, loaded.patch = patch, loaded.report); },
         [this](Loaded& loaded) { take(loaded); }});
  });
}

void Session::run(const Command& command) {
  using Kind = Command::Kind;
  notices_.attempt([&] {
    if (command.kind == Kind::Undo || command.kind == Kind::Redo) travel(command.kind == Kind::Undo ? -1 : 1);
    if (command.kind == Kind::Save) save(command.text);
    if (command.kind == Kind::Open) open(command.text);
    if (command.kind == Kind::LoadPreset) loadPreset(command.text, command.number != 0);
    if (command.kind == Kind::Restore) restore(command.text);
    if (command.kind == Kind::Discard) discardLeftDraft(command.text);
    if (command.kind == Kind::Postpone) offers_.postpone(command.text);
    offerDrafts();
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
  for (const std::string& notice : loaded.report.notices) notices_.add(notice);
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
  if (document != document_) notices_.attempt([&] { keepUnsaved(); });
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
                followed_.follow(file, *before, loaded.setup.scene, loaded.report);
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
  offers_.postpone(draft);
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
                if (hadTuning) notices_.add("Your unsaved changes are kept: undo brings them back.");
              }});
}

void Session::takeFileEdit(Loaded& loaded, const Scene& was) {
  // What the user has deleted meanwhile stays deleted.
  std::erase_if(loaded.patch, [&](const Edit& edit) {
    return world_.scene().find(edit.node) == nullptr && was.find(edit.node) != nullptr;
  });
  take(loaded);
  notices_.dropErrors();
}

void Session::update(double seconds, bool editing) {
  accumulator_ += seconds;
  const Ticks ticks = toTicks(accumulator_);
  accumulator_ -= toSeconds(ticks);
  notices_.attempt([&] { world_.advanceTo(world_.now() + ticks); });
  notices_.attempt([&] { loads_.poll(world_); });
  if (!editing && !loading()) commit();
}

void Session::commit() {
  if (recorder_) recorder_->endDrag();
  if (std::exchange(committedRevision_, world_.revision()) == world_.revision()) return;
  history_.commit({world_.scene(), world_.resources().onlyMissing(), document_});
}

void Session::poll() {
  notices_.dropExpired();
  followed_.poll();
  userPresets_ = userPresets();
  if (recorder_ && recorder_->writeIsDue()) notices_.attempt([&] { writeRecording(); });
  if (std::exchange(keptRevision_, committedRevision_) != committedRevision_) notices_.attempt([&] { keepUnsaved(); });
  offerDrafts();
}

bool Session::unsaved() const { return !document_->saved || !world_.scene().changesFrom(*document_->saved).empty(); }

void Session::keepUnsaved() {
  if (!options_.kiosk) unsaved() ? document_->draft.keep(world_.settings()) : document_->draft.forget();
}

void Session::offerDrafts() {
  if (!options_.kiosk) offers_.refresh();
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
  notices_.add("Saved " + path.string());
  wrote(path, notice);
}

void Session::writeRecording() {
  if (recorder_) wrote(options_.record, recorder_->write());
}

void Session::wrote(const fs::path& path, const std::optional<std::string>& notice) {
  if (notice) notices_.add(*notice);
  followed_.wrote(path);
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
  notices_.attempt([&] { keepUnsaved(); });
  if (failure) std::rethrow_exception(failure);
}

void Session::describe(ViewerStatus& status) const {
  status.notices = notices_.showing();
  if (loading()) status.notices.push_back({"Loading " + loads_.current()});
  status.userPresets = userPresets_;
  status.preset = document_->preset;
  status.canUndo = history_.neighbour(-1) != nullptr;
  status.canRedo = history_.neighbour(1) != nullptr;
  status.offer = offers_.current();
}

}  // namespace glowroom
