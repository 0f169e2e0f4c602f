#include "glowroom/core/settings_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

std::optional<std::string_view> builtInText(std::string_view name) {
  for (const char* folder : {"scenes", "presets", "parts"}) {
    if (const auto text = findEmbedded(fmt::format("assets/{}/{}.toml", folder, lowercase(name)))) return text;
  }
  return std::nullopt;
}

float toFloat(const toml::node& node) {
  if (!node.is_number()) throw InputError("a list may hold only numbers, or only lists of numbers");
  return node.is_integer() ? static_cast<float>(node.as_integer()->get())
                           : static_cast<float>(node.as_floating_point()->get());
}

std::vector<float> toRow(const toml::array& array) {
  std::vector<float> row;
  for (const toml::node& item : array) row.push_back(toFloat(item));
  return row;
}

Value toValue(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer(); whole != nullptr && std::in_range<int>(whole->get())) {
    return static_cast<int>(whole->get());
  }
  if (node.is_number()) return toFloat(node);
  const auto* array = node.as_array();
  if (array == nullptr) throw InputError("must be a number, text, true, false or a list");
  if (!array->empty() && !array->is_homogeneous(toml::node_type::array)) return Rows{toRow(*array)};
  Rows rows;
  for (const toml::node& item : *array) rows.push_back(toRow(*item.as_array()));
  return rows;
}

Edit splitKey(std::string_view key, Value value) {
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) throw InputError("'{}' must be a node and a key, such as lamp.blobs", key);
  return {std::string(key.substr(0, dot)), std::string(key.substr(dot + 1)), std::move(value)};
}

// toml++ limits how deep values nest, but not dotted keys, and frees those by recursion.
void refuseDeepKeys(std::string_view text, const std::string& name) {
  constexpr int kMaxDots = 256;
  int dots = 0;
  int line = 1;
  char quote = 0;
  bool escaped = false;
  for (const char letter : text) {
    if (!escaped && (letter == '"' || letter == '\'') && (quote == 0 || quote == letter))
      quote = quote == 0 ? letter : '\0';
    escaped = !escaped && quote == '"' && letter == '\\';
    if (letter == '\n') {
      ++line;
      quote = 0;
    }
    if (letter == '\n' || (letter == ',' && quote == 0)) dots = 0;
    if (letter == '.' && ++dots > kMaxDots) {
      throw InputError("{}:{}: more than {} dots in one key or comment", name, line, kMaxDots);
    }
  }
}

toml::table parse(const std::string& text, const std::string& name) {
  if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw InputError("{}:1: the file is empty", name);
  if (text.find('\0') != std::string::npos) throw InputError("{}:1: this is not UTF-8 text; save it as UTF-8", name);
  refuseDeepKeys(text, name);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError("{}:{}: {}", name, error.source().begin.line, error.description());
  }
}

/// People leave out the zeros of 0.5 and 5.0, which TOML insists on.
std::string withWholeNumerals(const std::string& text) {
  if (text.find_first_not_of("0123456789.+-eE[], ") != std::string::npos) return text;
  const auto digitAt = [&](std::size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; };
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool oneSided = text[i] == '.' && digitAt(i - 1) != digitAt(i + 1);
    result += !oneSided ? text.substr(i, 1) : digitAt(i + 1) ? "0." : ".0";
  }
  return result;
}

/// A table's entries in the order written; toml++ keeps them by name.
std::vector<std::pair<std::string, const toml::node*>> inFileOrder(const toml::table& table) {
  std::vector<std::pair<std::string, const toml::node*>> entries;
  for (const auto& [key, node] : table) entries.emplace_back(key.str(), &node);
  std::ranges::stable_sort(entries,
                           [](auto& a, auto& b) { return a.second->source().begin < b.second->source().begin; });
  return entries;
}

struct Source {
  std::string name;
  fs::path file;

  [[nodiscard]] std::string place(const toml::node& node) const {
    return fmt::format("{}:{}", name, node.source().begin.line);
  }

  [[nodiscard]] Edit edit(const std::string& node, const std::string& key, const toml::node& value) const {
    const std::string origin = place(value);
    return {node, key, at(origin + ": " + key, [&] { return toValue(value); }), origin, file};
  }

  /// Takes [node] tables, and quoted "node.key" entries.
  void readEntry(const std::string& key, const toml::node& value, Patch& patch) const {
    if (const auto* table = value.as_table()) {
      for (const auto& [field, item] : inFileOrder(*table)) patch.push_back(edit(key, field, *item));
      return;
    }
    const Edit split = at(place(value), [&] { return splitKey(key, {}); });
    patch.push_back(edit(split.node, split.key, value));
  }

  [[nodiscard]] EventEntry readEvent(const toml::node& node) const {
    EventEntry event{place(node), {}, {}, file};
    if (!node.is_table()) throw InputError("{}: an event must look like {{ at = 1.0, down = [0, 0] }}", event.origin);
    for (const auto& [key, value] : inFileOrder(*node.as_table())) {
      if (sameName(key, "set") && value->is_table()) {
        for (const auto& [setKey, item] : inFileOrder(*value->as_table())) readEntry(setKey, *item, event.set);
      } else if (sameName(key, "at") && value->is_number()) {
        // As text, because a float cannot tell one tick from the next after a day.
        event.fields.push_back({"", "at", fmt::to_string(value->value_or(-1.0)), event.origin});
      } else {
        event.fields.push_back(edit("", lowercase(key), *value));
      }
    }
    return event;
  }
};

class Reader {
 public:
  SettingsFile result;

  void read(const std::string& pathOrName, const fs::path& includedBy) {
    const auto builtIn = builtInText(pathOrName);
    const fs::path path = builtIn ? fs::path() : resolvePath(pathOrName, includedBy);
    const Source source{builtIn || includedBy.empty() ? pathOrName : path.string(), path};
    const std::string text = builtIn ? std::string(*builtIn) : readFile(path, limits::kSettingsBytes);
    const fs::path identity = builtIn ? fs::path(pathOrName) : fs::canonical(path);
    if (std::ranges::count(open_, identity) > 0) throw InputError("{} includes itself", source.name);
    bytes_ += text.size();
    if (++files_ > limits::kIncludedFiles || bytes_ > 2 * limits::kSettingsBytes) {
      throw InputError("includes more than the limit of {} files or {} MB", limits::kIncludedFiles,
                       2 * limits::kSettingsBytes / limits::kMegabyte);
    }
    if (!builtIn) result.sources.push_back(path);
    open_.push_back(identity);
    readTop(parse(text, source.name), source);
    open_.pop_back();
  }

 private:
  void readTop(const toml::table& table, const Source& source) {
    Patch patch;
    for (const auto& [key, value] : inFileOrder(table)) {
      if (sameName(key, "version")) {
        checkVersion(*value, source);
      } else if (sameName(key, "include")) {
        readIncludes(*value, source);
      } else if (sameName(key, "events")) {
        readEvents(*value, source);
      } else {
        source.readEntry(key, *value, patch);
      }
    }
    result.patches.push_back(std::move(patch));
  }

  static void checkVersion(const toml::node& value, const Source& source) {
    const double version = value.is_number() ? value.value_or(0.0) : 0.0;
    if (version > kFormatVersion) {
      throw InputError("{}: this file is version {}, from a newer glowroom; this one reads version {}",
                       source.place(value), version, kFormatVersion);
    }
    if (version != kFormatVersion)
      throw InputError("{}: version must be the number {}", source.place(value), kFormatVersion);
  }

  void readIncludes(const toml::node& value, const Source& source) {
    if (const auto* list = value.as_array()) {
      for (const toml::node& item : *list) readIncludes(item, source);
    } else if (const auto* name = value.as_string()) {
      at(source.place(value), [&] { read(name->get(), source.file); });
    } else {
      throw InputError("{}: include must be a file name, or a list of them", source.place(value));
    }
  }

  void readEvents(const toml::node& value, const Source& source) {
    const auto* list = value.as_array();
    if (list == nullptr) throw InputError("{}: events must be a list", source.place(value));
    if (result.events.size() + list->size() > limits::kEvents) {
      throw InputError("{}: more than the limit of {} events", source.place(value), limits::kEvents);
    }
    for (const toml::node& item : *list) result.events.push_back(source.readEvent(item));
  }

  std::vector<fs::path> open_;
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

SettingsFile readSettings(const std::string& pathOrName) {
  Reader reader;
  reader.read(pathOrName, {});
  return std::move(reader.result);
}

bool isUtf8(const std::string& text) {
  // toml++ writes a stray byte as the letter of that number, so only UTF-8 comes back as it was.
  return toml::parse("text = " + formatValue(text))["text"].value_or(std::string()) == text;
}

void checkSyntax(const std::string& text, const std::string& name) {
  if (text.size() > limits::kSettingsBytes)
    throw InputError("{}:1: larger than the limit of {} MB", name, limits::kSettingsBytes / limits::kMegabyte);
  parse(text, name);
}

Edit parseAssignment(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) throw InputError("--set {}: must be KEY=VALUE, such as lamp.blobs=12", text);
  const std::string written(text.substr(equals + 1));
  return at("--set", [&] {
    Edit edit = splitKey(text.substr(0, equals), written);
    edit.origin = "--set";
    refuseDeepKeys(written, edit.key);
    try {
      const toml::table table = toml::parse("value = " + withWholeNumerals(written));
      const toml::node& value = *table.get("value");
      if (!value.is_string()) edit.typed = written;
      // Text such as "2024#3.png" would parse as a number and a comment.
      const bool literal = value.is_date() || value.is_time() || written.find('#') != std::string::npos;
      if (value.is_string() || !literal) edit.value = toValue(value);
    } catch (const toml::parse_error&) {
      // Not TOML, so it is text without quotes.
    }
    return edit;
  });
}

std::vector<std::string> builtInNames(std::string_view folder) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embeddedFiles()) {
    const fs::path path(file.name);
    if (path.parent_path() == fs::path("assets") / folder) names.push_back(path.stem().string());
  }
  return names;
}

bool isBuiltIn(std::string_view name) { return builtInText(name).has_value(); }

}  // namespace glowroom
