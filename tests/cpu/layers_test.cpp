#include <regex>
#include <set>

#include "glowroom/core/text.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

/// As docs/architecture.md has them. A layer may also use what those use, but not their libraries.
const std::map<std::string, std::set<std::string>> kUses{
    {"core", {}},
    {"sim", {"core"}},
    {"gl", {"core", "glad"}},
    {"effects", {"sim", "gl"}},
    {"geometry", {"core"}},
    {"scene", {"geometry"}},
    {"lightmap", {"scene"}},
    {"outdoors", {"scene"}},
    {"world", {"outdoors"}},
    {"platform", {"core", "GLFW", "EGL", "unistd"}},
    {"io", {"world", "platform"}},
    {"render", {"world", "lightmap", "effects"}},
    {"ui", {"world", "imgui"}},
    {"nodes", {"render", "ui"}},
    {"app", {"io", "render", "ui"}},
};

bool mayInclude(const std::string& layer, const std::string& used) {
  if (layer == used || kUses.at(layer).contains(used)) return true;
  return kUses.contains(used) && std::ranges::any_of(kUses.at(layer), [&](const std::string& below) {
           return kUses.contains(below) && mayInclude(below, used);
         });
}

const fs::path kSources = SOURCE_FOLDER "/src/glowroom";

std::vector<fs::path> filesUnder(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  return files;
}

TEST(Layers, IncludeOnlyThoseBelowThem) {
  const std::regex include(R"(#include (?:"glowroom/(\w+)/|<(glad|GLFW|EGL|imgui|unistd)))");
  int checked = 0;
  for (const fs::path& file : filesUnder(kSources)) {
    const std::string layer = *file.lexically_relative(kSources).begin();
    const std::string text = contents(file);
    for (std::sregex_iterator match(text.begin(), text.end(), include); match != std::sregex_iterator(); ++match) {
      const std::string used = match->str(1) + match->str(2);
      EXPECT_TRUE(mayInclude(layer, used)) << file << " includes " << used;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

/// Every effect's own names, and the words for its parts.
std::set<std::string> effectWords() {
  std::set<std::string> words{"wax", "blob", "vessel", "bottle", "scheme", "keyframe", "fog", "vapour"};
  for (const NodeType* type : effectTypes())
    words.insert({std::string(type->noun), lowercase(type->effect->traits.title)});
  return words;
}

/// Those in names, includes and keys. Comments and sentences for users may give an effect as an example.
std::set<std::string> effectWordsIn(const std::string& source) {
  static const std::regex kToken(R"(//.*|"(?:[^"\\\n]|\\.)*"|'\\?"'|\w+)");
  static const std::regex kWord("[A-Z]+(?![a-z])|[A-Z]?[a-z]+");
  const std::set<std::string> banned = effectWords();
  std::set<std::string> found;
  for (std::sregex_iterator token(source.begin(), source.end(), kToken); token != std::sregex_iterator(); ++token) {
    const std::string text = token->str();
    if (text.starts_with("//") || text.find(' ') != std::string::npos) continue;
    for (std::sregex_iterator word(text.begin(), text.end(), kWord); word != std::sregex_iterator(); ++word) {
      std::string lower = lowercase(word->str());
      if (lower.ends_with('s')) lower.pop_back();
      if (banned.contains(lower)) found.insert(lower);
    }
  }
  return found;
}

TEST(Layers, OnlyAnEffectsOwnFoldersNameIt) {
  ASSERT_THAT(effectWordsIn("clamp(panel, kMaxLamps); use(\"steam/x\", \"some fog\"); // wax"),
              testing::ElementsAre("lamp", "steam"));
  std::vector<fs::path> files = filesUnder(kSources / "effects/common");
  for (const auto& [layer, uses] : kUses) {
    if (layer != "sim" && layer != "effects" && layer != "nodes")
      std::ranges::copy(filesUnder(kSources / layer), std::back_inserter(files));
  }
  for (const char* folder : {"common", "room", "outside", "lens", "post"}) {
    std::ranges::copy(filesUnder(fs::path(SOURCE_FOLDER "/shaders") / folder), std::back_inserter(files));
  }
  // The one exception is data: the names of the nodes that the number keys look at.
  const std::regex savedViews(R"(kSavedViews\{.*)");
  for (const fs::path& file : files) {
    EXPECT_THAT(effectWordsIn(std::regex_replace(contents(file), savedViews, "")), testing::IsEmpty()) << file;
  }
}

}  // namespace
}  // namespace glowroom
