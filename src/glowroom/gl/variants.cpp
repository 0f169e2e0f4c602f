#include "glowroom/gl/variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "glowroom/gl/shader_source.hpp"

namespace glowroom::gl {
namespace {

std::vector<SwitchValue> readValues(std::istream& words) {
  std::vector<SwitchValue> values;
  for (std::string word; words >> word;) {
    const std::size_t dots = word.find("..");
    if (dots == std::string::npos) {
      values.emplace_back(word);
      continue;
    }
    for (int number = std::stoi(word); number <= std::stoi(word.substr(dots + 2)); ++number)
      values.emplace_back(number);
  }
  return values.empty() ? std::vector<SwitchValue>{false, true} : values;
}

void appendVariants(const std::string& fragment, const Switches& only, std::vector<ProgramKey>& all) {
  std::vector<ProgramKey> keys{{fragment}};
  for (const auto& [name, values] : ProgramDeclaration(fragment).switches) {
    std::vector<ProgramKey> product;
    for (const SwitchValue& value : values) {
      if (only.contains(name) && std::ranges::count(only.at(name), value) == 0) continue;
      for (const ProgramKey& key : keys) product.push_back({fragment, key.variant | Variant{{name, value}}});
    }
    keys = std::move(product);
  }
  all.insert(all.end(), keys.begin(), keys.end());
}

}  // namespace

ProgramDeclaration::ProgramDeclaration(const std::string& fragment) {
  const auto read = [&](const std::string& file) {
    for (const std::string& pragma : ShaderSource(file, {}, {}).pragmas) {
      std::istringstream words(pragma);
      std::string kind;
      std::string name;
      words >> kind >> std::quoted(name);
      if (kind == "vertex") vertex = name;
      if (kind == "variant") switches.insert_or_assign(name, readValues(words));
    }
  };
  read(fragment);
  read(std::string(vertex));
}

void ProgramDeclaration::check(const ProgramKey& key) const {
  for (const auto& [name, value] : key.variant) {
    if (!switches.contains(name) || std::ranges::count(switches.at(name), value) == 0) {
      throw std::logic_error(fmt::format("{} declares no variant {} = {}", key.fragment, name, value.text));
    }
  }
  for (const auto& [name, values] : switches) {
    if (!key.variant.contains(name)) throw std::logic_error(fmt::format("{} needs a value for {}", key.fragment, name));
  }
}

std::vector<ProgramKey> declaredPrograms(const Switches& only) {
  constexpr std::string_view kFolder = "shaders/";
  std::vector<ProgramKey> all;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.name.ends_with(".frag")) appendVariants(std::string(file.name.substr(kFolder.size())), only, all);
  }
  return all;
}

}  // namespace glowroom::gl
