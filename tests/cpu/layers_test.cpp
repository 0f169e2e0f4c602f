#include <regex>
#include <set>

#include "support/files.hpp"

namespace glowroom {
namespace {

/// As docs/architecture.md has them.
const std::map<std::string, std::set<std::string>> kMayInclude{
    {"core", {}},
    {"sim", {"core"}},
    {"gl", {"core", "glad"}},
    {"effects", {"core", "sim", "gl"}},
    {"scene", {"core", "sim"}},
    {"platform", {"core", "GLFW", "EGL", "unistd"}},
    {"io", {"core", "sim", "scene", "platform"}},
    {"render", {"core", "sim", "scene", "gl", "effects"}},
    {"ui", {"core", "sim", "scene", "imgui"}},
    {"app", {"core", "sim", "scene", "gl", "effects", "platform", "io", "render", "ui"}},
};

TEST(Layers, IncludeOnlyThoseBelowThem) {
  const std::regex include(R"(#include (?:"glowroom/(\w+)/|<(glad|GLFW|EGL|imgui|unistd)))");
  int checked = 0;
  for (const auto& entry : fs::recursive_directory_iterator(SOURCE_FOLDER "/src/glowroom")) {
    if (!entry.is_regular_file()) continue;
    const std::string layer = *entry.path().lexically_relative(SOURCE_FOLDER "/src/glowroom").begin();
    const std::string text = contents(entry.path());
    for (std::sregex_iterator match(text.begin(), text.end(), include); match != std::sregex_iterator();
         ++match, ++checked) {
      const std::string used = match->str(1) + match->str(2);
      EXPECT_TRUE(used == layer || kMayInclude.at(layer).contains(used)) << entry.path() << " includes " << used;
    }
  }
  EXPECT_GT(checked, 100);
}

}  // namespace
}  // namespace glowroom
