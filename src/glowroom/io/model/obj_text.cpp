#include "glowroom/io/model/obj_text.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <utility>

#include "glowroom/core/error.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

constexpr std::string_view kBlanks = " \t";

std::string_view withoutBlanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// `text` must not start with a blank, and will not afterwards.
std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
  text = withoutBlanks(text.substr(word.size()));
  return word;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line(text.begin(), std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return withoutBlanks(line);
}

struct Statement {
  std::string keyword;
  std::string_view rest;
  int line;
};

/// Writes each statement as `respell` gives it, on its own first line. A backslash continues one on the next.
template <class Respell>
std::string respelled(std::string_view text, const Respell& respell) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw InputError("this is UTF-16 text; save it as UTF-8");
  std::string result;
  result.reserve(text.size());
  std::string joined;
  for (int number = 1; !text.empty();) {
    const int first = number++;
    joined = takeLine(text);
    for (; joined.ends_with('\\') && !joined.starts_with('#') && !text.empty(); ++number) {
      joined.back() = ' ';
      joined += takeLine(text);
    }
    // A # with no blank after it may be part of a name, such as "Material #25".
    std::string_view rest = withoutBlanks(std::string_view(joined).substr(0, joined.find(" # ")));
    std::string keyword = lowercase(takeWord(rest));
    respell(Statement{std::move(keyword), rest, first}, result);
    result.append(number - first, '\n');
  }
  return result;
}

/// Some exporters follow the locale, and write 0,5 for a half.
std::string withDecimalPoints(std::string_view numbers) {
  std::string text(numbers.substr(0, numbers.find('#')));
  const bool hasPoints = text.find('.') != std::string::npos;
  std::ranges::replace(text, ',', hasPoints ? ' ' : '.');
  return text;
}

std::optional<double> takeNumber(std::string_view& text) {
  std::string_view rest = text;
  std::string_view word = takeWord(rest);
  if (word.starts_with('+')) word.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  text = rest;
  return number;
}

/// The library ends a material's name at a blank.
std::string asOneWord(std::string_view name) {
  std::string word(name);
  std::ranges::replace_if(
      word, [](char c) { return kBlanks.find(c) != std::string_view::npos; }, '\x1f');
  return word;
}

/// The library wants all three numbers after -o, -s and -t, and would take the file's name for one.
std::string withWholeOptions(std::string_view map) {
  std::string text;
  while (map.starts_with('-')) {
    const std::string_view option = takeWord(map);
    std::vector<double> numbers;
    while (const auto number = takeNumber(map)) numbers.push_back(*number);
    if (option == "-o" || option == "-s" || option == "-t") numbers.resize(3, option == "-s" ? 1 : 0);
    text += fmt::format("{} {} ", option, fmt::join(numbers, " "));
    const bool takesWord = numbers.empty() && !map.empty();
    if (takesWord) text += fmt::format("{} ", takeWord(map));
  }
  return text.append(map);
}

class ObjTidier {
 public:
  explicit ObjTidier(ModelFiles& files) : files_(files) {}

  ObjText tidy(std::string_view text) {
    ObjText result;
    result.geometry = respelled(text, [&](const Statement& one, std::string& out) { addGeometry(one, out); });
    // A model and its materials are often renamed together.
    const std::string namesake = files_.modelStem() + ".mtl";
    if (libraries_.empty() && !undefined_.empty() && files_.has(namesake)) libraries_.insert(namesake);
    bool allRead = true;
    for (const std::string& name : libraries_) {
      try {
        const std::string library =
            withoutByteOrderMark(files_.read(files_.has(name) || !files_.has(namesake) ? name : namesake));
        result.materials += respelled(library, [&](const Statement& one, std::string& out) { addMaterial(one, out); });
      } catch (const InputError& error) {
        files_.skip(fmt::format("materials, whose .mtl file cannot be used: {}", error.what()));
        allRead = false;
      }
    }
    if (!result.materials.empty()) {
      // The library reads them only when told to, so that comes first, in place of a line that has been left blank.
      result.geometry.insert(0, "mtllib all\n");
      if (const std::size_t blank = result.geometry.find("\n\n"); blank != std::string::npos)
        result.geometry.erase(blank, 1);
    }
    for (const char* meansNone : {"", "None", "(null)", "default"}) undefined_.erase(meansNone);
    if (allRead && !undefined_.empty()) {
      files_.skip(fmt::format("materials that no .mtl file defines, such as '{:.80}'", *undefined_.begin()));
    }
    return result;
  }

 private:
  void addGeometry(const Statement& statement, std::string& out) {
    const auto& [keyword, rest, line] = statement;
    if (keyword == "mtllib") return addLibraries(rest);
    out.append(keyword).append(" ");
    if (keyword == "v") {
      addVertex(withDecimalPoints(rest), line, out);
    } else if (keyword == "vt" || keyword == "vn") {
      out += withDecimalPoints(rest);
    } else if (keyword == "usemtl") {
      out += asOneWord(*undefined_.emplace(rest).first);
    } else {
      out += rest.substr(0, rest.find('#'));
    }
  }

  /// A scan may be placed by its map coordinates, where floats are half a metre apart; it is moved to its first vertex.
  void addVertex(std::string_view numbers, int line, std::string& out) {
    constexpr double kFarFromOrigin = 1000;
    std::string_view colour = withoutBlanks(numbers);
    glm::dvec3 position;
    for (int axis = 0; axis < 3; ++axis) {
      const auto number = takeNumber(colour);
      if (!number) throw InputError("line {}: a vertex must be three numbers, not '{:.80}'", line, numbers);
      position[axis] = *number;
    }
    // Scanners leave these for points that they missed. It is refused only if a face uses it.
    if (!std::isfinite(glm::length(position))) {
      out += "1e99 1e99 1e99";
      return;
    }
    if (!origin_) origin_ = glm::length(position) > kFarFromOrigin ? position : glm::dvec3(0);
    position -= *origin_;
    out += *origin_ == glm::dvec3(0) ? std::string(numbers)
                                     : fmt::format("{} {} {} {}", position.x, position.y, position.z, colour);
  }

  /// A name ends at a blank only after .mtl.
  void addLibraries(std::string_view names) {
    std::string name;
    while (!names.empty()) {
      name.append(name.empty() ? "" : " ").append(takeWord(names));
      if (names.empty() || lowercase(name).ends_with(".mtl")) libraries_.insert(std::exchange(name, {}));
    }
  }

  void addMaterial(const Statement& statement, std::string& out) {
    constexpr std::array kColors{"Kd", "Ke"};
    constexpr std::array kNumbers{"d", "Tr", "Ns", "Pr", "Pm"};
    constexpr std::array kMaps{"map_Kd",   "map_Ke", "map_d",  "map_Pr", "map_Pm",   "norm", "bump",
                               "map_bump", "map_Ks", "map_Ns", "disp",   "map_disp", "refl"};
    const auto among = [&](std::span<const char* const> keywords) {
      const auto found =
          std::ranges::find(keywords, statement.keyword, [](const char* known) { return lowercase(known); });
      if (found != keywords.end()) out.append(*found).append(" ");
      return found != keywords.end();
    };
    if (statement.keyword == "newmtl") {
      undefined_.erase(std::string(statement.rest));
      out += "newmtl " + asOneWord(statement.rest);
    } else if (among(kColors)) {
      // One number is a grey. The library reads the first three.
      out += fmt::format("{0} {0} {0}", withDecimalPoints(statement.rest));
    } else if (among(kNumbers)) {
      out += withDecimalPoints(statement.rest);
    } else if (among(kMaps)) {
      out += withWholeOptions(statement.rest);
    }
  }

  ModelFiles& files_;
  std::set<std::string> libraries_;
  std::set<std::string> undefined_;  ///< materials that are used
  std::optional<glm::dvec3> origin_;
};

}  // namespace

ObjText tidyObj(std::string_view text, ModelFiles& files) { return ObjTidier(files).tidy(text); }

}  // namespace glowroom
