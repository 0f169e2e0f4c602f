// Two viewers edit, undo, load, save, quit and crash at random. No tuning is ever gone unless it was discarded.
//
// Each edit gives `outside.turn` a value never used before, which strokes that tuning wherever it ends up on disk.
#include <fmt/format.h>

#include "cpu/sitting.hpp"

namespace glowroom {
namespace {

using Kind = Command::Kind;

int markOf(const Scene& scene) { return static_cast<int>(scene.bodyOr<Outside>("outside").turn); }

int markIn(const fs::path& file) {
  const std::string text = contents(file);
  const std::size_t at = text.find("\nturn = ");
  return at == std::string::npos ? 0 : std::stoi(text.substr(at + 8));
}

/// What the user knows, and so may expect.
class User {
 public:
  User(const Home& home, std::uint32_t seed) : home_(home), random_(seed) {
    viewers_[1].sitting.options.save = home / "kept.toml";
    for (Viewer& viewer : viewers_) start(viewer);
  }

  std::string act() {
    Viewer& viewer = viewers_.at(random_.index(2));
    const std::string name = random_.chance(0.5F) ? "a" : "b";
    const std::array<std::pair<std::string, std::function<void()>>, 14> actions{{
        {"edit", [&] { edit(viewer); }},
        {"edit", [&] { edit(viewer); }},
        {"edit", [&] { edit(viewer); }},
        {"undo", [&] { travel(viewer, -1); }},
        {"undo", [&] { travel(viewer, -1); }},
        {"redo", [&] { travel(viewer, 1); }},
        {"built-in preset", [&] { loadPreset(viewer, "fizz", false); }},
        {"preset " + name, [&] { loadPreset(viewer, name, true); }},
        {"Ctrl+S", [&] { save(viewer, ""); }},
        {"save as " + name, [&] { save(viewer, name); }},
        {"restore", [&] { answer(viewer, Kind::Restore); }},
        {"discard", [&] { answer(viewer, Kind::Discard); }},
        {"quit", [&] { quit(viewer); }},
        {"crash", [&] { start(viewer); }},
    }};
    const auto& [what, action] = actions.at(random_.index(actions.size()));
    viewer.sitting.settle();
    action();
    EXPECT_EQ(markOf(viewer.sitting.scene()), viewer.steps[viewer.at].stroke);
    return fmt::format("{} in viewer {}; ", what, &viewer - viewers_.data());
  }

  /// Unsaved tuning must be among the drafts, and saved tuning in its file or a backup of that.
  [[nodiscard]] std::vector<int> lost() const {
    std::multiset<int> drafts;
    std::set<int> files;
    for (const fs::path& file : fs::recursive_directory_iterator(home_.path)) {
      if (file.extension() != ".toml" && file.extension() != ".bak") continue;
      file.parent_path() == home_ / "state/glowroom" ? void(drafts.insert(markIn(file)))
                                                     : void(files.insert(markIn(file)));
    }
    std::vector<int> strokes;
    for (const Line& line : lines_) {
      if (line.unsaved() && !drafts.extract(line.latest)) strokes.push_back(line.latest);
      for (const auto& [target, stroke] : line.saves) {
        if (!files.contains(stroke)) strokes.push_back(stroke);
      }
    }
    return strokes;
  }

 private:
  /// Tuning that began with a start, a preset or a restore.
  struct Line {
    int latest = 0;
    std::optional<int> safe{};  ///< what it was when last loaded or saved
    std::map<std::string, int> saves{};
    bool given = false;  ///< discarded, or restored as another line

    [[nodiscard]] bool unsaved() const { return !given && safe != latest; }
  };
  struct Step {
    int stroke;
    std::size_t line;
  };
  struct Viewer {
    Sitting sitting;
    std::vector<Step> steps;
    std::size_t at = 0;
  };

  Line& lineOf(const Viewer& viewer) { return lines_[viewer.steps[viewer.at].line]; }

  void push(Viewer& viewer, Step step) {
    viewer.steps.resize(viewer.steps.empty() ? 0 : viewer.at + 1);
    viewer.at = viewer.steps.size();
    viewer.steps.push_back(step);
    lines_[step.line].latest = step.stroke;
  }

  void begin(Viewer& viewer, int stroke, std::optional<int> safe) {
    lines_.push_back({stroke, safe});
    push(viewer, {stroke, lines_.size() - 1});
  }

  void start(Viewer& viewer) {
    viewer.sitting.start();
    viewer.steps.clear();
    begin(viewer, 0, 0);
  }

  void edit(Viewer& viewer) {
    viewer.sitting.set(fmt::format("outside.turn={}", ++marks_));
    viewer.sitting.settle();
    push(viewer, {marks_, viewer.steps[viewer.at].line});
  }

  /// Undoing an edit is the user's own choice to be without it.
  void travel(Viewer& viewer, int step) {
    viewer.sitting.command(step < 0 ? Kind::Undo : Kind::Redo);
    if (viewer.at + step < viewer.steps.size()) viewer.at += step;
    lineOf(viewer).latest = viewer.steps[viewer.at].stroke;
  }

  void loadPreset(Viewer& viewer, const std::string& name, bool users) {
    const fs::path file = home_ / ("config/glowroom/presets/" + name + ".toml");
    viewer.sitting.command(Kind::LoadPreset, name, users ? 1 : 0);
    if (users && !fs::exists(file)) return;
    const int stroke = users ? markIn(file) : 0;
    begin(viewer, stroke, stroke);
  }

  /// Only a later save of the same tuning, to the same place, takes an earlier one's place.
  void saved(Viewer& viewer, const std::string& target) {
    Line& line = lineOf(viewer);
    line.safe = line.latest;
    line.saves.erase(target);
    // Saving what another line has already saved there adds nothing that could be lost.
    const auto same = [&](const Line& other) {
      return other.saves.contains(target) && other.saves.at(target) == line.latest;
    };
    if (std::ranges::none_of(lines_, same)) line.saves[target] = line.latest;
  }

  void save(Viewer& viewer, const std::string& name) {
    viewer.sitting.command(Kind::Save, name);
    const bool toFile = name.empty() && !viewer.sitting.options.save.empty();
    saved(viewer, toFile ? "--save" : viewer.sitting.status().preset);
  }

  void quit(Viewer& viewer) {
    viewer.sitting.quit();
    if (!viewer.sitting.options.save.empty()) saved(viewer, "--save");
    start(viewer);
  }

  [[nodiscard]] bool inUse(const Line& line) const {
    return std::ranges::any_of(viewers_, [&](const Viewer& viewer) {
      return std::ranges::count(viewer.steps, static_cast<std::size_t>(&line - lines_.data()), &Step::line) > 0;
    });
  }

  void answer(Viewer& viewer, Kind kind) {
    const auto left = [&](const Line& line) { return line.unsaved() && !inUse(line); };
    const auto offer = viewer.sitting.status().offer;
    ASSERT_EQ(offer ? offer->others + 1 : 0, std::ranges::count_if(lines_, left))
        << "all that is left is on offer, and no more";
    if (!offer) return;
    const int stroke = markIn(offer->file);
    const auto line = std::ranges::find_if(lines_, [&](const Line& one) { return left(one) && one.latest == stroke; });
    ASSERT_NE(line, lines_.end());
    line->given = true;
    viewer.sitting.answerOffer(kind);
    if (kind == Kind::Restore) begin(viewer, stroke, std::nullopt);
  }

  const Home& home_;
  Random random_;
  std::array<Viewer, 2> viewers_;
  std::vector<Line> lines_;
  int marks_ = 0;
};

TEST(WorkIsSafe, ThroughAnyRunOfEditsUndosPresetsSavesQuitsAndCrashes) {
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    const Home home;
    User user(home, seed);
    std::string story;
    for (int step = 0; step < 150; ++step) {
      story += user.act();
      ASSERT_THAT(user.lost(), testing::IsEmpty()) << "seed " << seed << ": " << story;
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ": " << story;
    }
  }
}

}  // namespace
}  // namespace glowroom
