#include "glowroom/sim/preset_file.hpp"

#include "glowroom/core/random.hpp"
#include "glowroom/core/settings_file.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

struct Seeded {
  int seed = 1;
};
constexpr std::array kSeedParams{param<&Seeded::seed>("seed", {0, 0x1p31F}, "")};

}  // namespace

PresetFile::PresetFile(const std::string& pathOrName) : patches_(readSettings("schemes").patches) {
  for (Patch& patch : readSettings(pathOrName).patches) patches_.push_back(std::move(patch));
}

bool PresetFile::read(std::string_view node, ParamTarget target) const {
  bool named = false;
  for (const Patch& patch : patches_) {
    std::vector<const Edit*> edits;
    for (const Edit& edit : patch) {
      if (sameName(edit.node, node)) edits.push_back(&edit);
    }
    applyEdits(edits, {&target, 1}, [](const Edit&) {});
    named = named || !edits.empty();
  }
  return named;
}

std::uint32_t PresetFile::seedOf(std::string_view node) const {
  return effectSeed(node, read<Seeded>("display", kSeedParams).seed);
}

}  // namespace glowroom
