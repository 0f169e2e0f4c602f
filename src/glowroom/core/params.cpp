#include "glowroom/core/params.hpp"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <charconv>
#include <sstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

[[noreturn]] void refuse(const Value& value, std::string_view wanted) {
  throw InputError("must be {}, not {:.60}", wanted, formatValue(value));
}

std::string describeRange(std::string_view what, const Range& range) {
  return fmt::format("{} from {} to {}{}{}", what, range.min, range.max, range.unit.empty() ? "" : " ", range.unit);
}

// Written so that NaN is outside every range.
bool within(float number, const Range& range) { return number >= range.min && number <= range.max; }

std::optional<float> asNumber(const Value& value) {
  if (const auto* whole = std::get_if<int>(&value)) return static_cast<float>(*whole);
  if (const auto* real = std::get_if<float>(&value)) return *real;
  return std::nullopt;
}

int checkInt(const Value& value, const Range& range) {
  const auto number = asNumber(value);
  if (!number || !within(*number, range) || *number != std::round(*number)) {
    refuse(value, describeRange("a whole number", range));
  }
  return std::holds_alternative<int>(value) ? std::get<int>(value) : static_cast<int>(*number);
}

float checkFloat(const Value& value, const Range& range) {
  const auto number = asNumber(value);
  if (!number || !within(*number, range)) refuse(value, describeRange("a number", range));
  return *number;
}

bool checkBool(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag;
  const auto* word = std::get_if<std::string>(&value);
  const std::string text = word != nullptr ? lowercase(*word) : formatValue(value);
  if (text != "true" && text != "false" && text != "1" && text != "0") refuse(value, "true or false");
  return text == "true" || text == "1";
}

template <class Vector>
Vector checkVector(const Value& value, const Range& range) {
  Vector result(std::numeric_limits<float>::quiet_NaN());
  if (const auto* vector = std::get_if<Vector>(&value)) result = *vector;
  // One number stands for all, as in scale = 2, where zero is no sensible value for the rest.
  if (const auto number = asNumber(value); number && range.min > 0) result = Vector(*number);
  const auto* rows = std::get_if<Rows>(&value);
  const bool listed = rows != nullptr && rows->size() == 1 && std::ssize(rows->front()) == Vector::length();
  for (int i = 0; i < Vector::length(); ++i) {
    if (listed) result[i] = rows->front()[i];
    if (!within(result[i], range)) refuse(value, describeRange(fmt::format("{} numbers", Vector::length()), range));
  }
  return result;
}

Color checkColor(const Value& value) {
  if (const auto* color = std::get_if<Color>(&value)) return *color;
  if (const auto* text = std::get_if<std::string>(&value); text != nullptr) {
    const bool marked = text->starts_with('#');
    std::string digits = text->substr(marked ? 1 : 0);
    if (marked && digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6) digits += "ff";
    Color color;
    const char* end = digits.data() + digits.size();
    if (digits.size() == 8 && std::from_chars(digits.data(), end, color.rgba, 16).ptr == end) return color;
  }
  refuse(value, R"(a colour such as "#ff8800")");
}

Rows checkRows(const Value& value, const Param& param) {
  const auto* rows = std::get_if<Rows>(&value);
  const std::string wanted = describeRange(fmt::format("a list of rows of {} numbers", param.columns), param.range);
  if (rows == nullptr) refuse(value, wanted);
  if (rows->size() > limits::kRows) throw InputError("has more than the limit of {} rows", limits::kRows);
  for (const auto& row : *rows) {
    const bool inRange = std::ranges::all_of(row, [&](float number) { return within(number, param.range); });
    if (row.size() != param.columns || !inRange) refuse(Rows{row}, wanted);
  }
  return *rows;
}

std::string checkText(const Value& value, const Param& param, const fs::path& namedIn) {
  const auto* word = std::get_if<std::string>(&value);
  if (word == nullptr && !std::holds_alternative<int>(value) && param.type != ParamType::Enum) refuse(value, "text");
  std::string text = word != nullptr ? *word : formatValue(value);
  if (param.type == ParamType::Name) return text;
  if (const int option = param.optionIndex(text); option >= 0) return param.optionList()[option];
  if (param.type == ParamType::Enum) refuse(value, fmt::format("one of {}", fmt::join(param.optionList(), ", ")));
  return text.empty() ? text : resolvePath(text, namedIn).string();
}

/// As one line in double quotes.
std::string inQuotes(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

struct Formatter {
  std::string operator()(const std::string& text) const { return inQuotes(text); }
  std::string operator()(vec2 v) const { return fmt::format("[{}, {}]", v.x, v.y); }
  std::string operator()(vec3 v) const { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }
  std::string operator()(Color color) const { return inQuotes(hexOf(color)); }
  std::string operator()(const Rows& rows) const {
    std::vector<std::string> lists;
    for (const auto& row : rows) lists.push_back(fmt::format("[{}]", fmt::join(row, ", ")));
    return fmt::format("[{}]", fmt::join(lists, ", "));
  }
  std::string operator()(auto scalar) const { return fmt::to_string(scalar); }
};

}  // namespace

std::string_view typeName(ParamType type) {
  constexpr std::array kNames{"bool", "int", "float", "vec2", "vec3", "color", "enum", "name", "path", "rows"};
  return kNames.at(static_cast<std::size_t>(type));
}

Value Param::check(const Value& value, const fs::path& namedIn) const {
  switch (type) {
    case ParamType::Bool: return checkBool(value);
    case ParamType::Int: return checkInt(value, range);
    case ParamType::Float: return checkFloat(value, range);
    case ParamType::Vec2: return checkVector<vec2>(value, range);
    case ParamType::Vec3: return checkVector<vec3>(value, range);
    case ParamType::Color: return checkColor(value);
    case ParamType::Rows: return checkRows(value, *this);
    default: return checkText(value, *this, namedIn);
  }
}

std::vector<std::string> Param::optionList() const {
  std::vector<std::string> names;
  for (std::size_t start = 0; start < options.size(); start += names.back().size() + 1) {
    names.emplace_back(options.substr(start, options.find(' ', start) - start));
  }
  return names;
}

int Param::optionIndex(std::string_view name) const {
  const auto names = optionList();
  const auto found = std::ranges::find_if(names, [&](const std::string& option) { return sameName(option, name); });
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

bool Param::namesFile(const Value& value) const {
  if (type != ParamType::Path) return false;
  const auto& text = std::get<std::string>(value);
  return !text.empty() && optionIndex(text) < 0;
}

const Param* findParam(ParamTable table, std::string_view key) {
  const auto found = std::ranges::find_if(table, [&](const Param& row) { return sameName(row.key, key); });
  return found == table.end() ? nullptr : &*found;
}

void checkFields(ParamTable table, const void* object, std::string_view owner) {
  for (const Param& param : table) {
    if (param.type == ParamType::Path) continue;  // any text will do
    at(fmt::format("{}.{}", owner, param.key), [&] { return param.check(param.get(object)); });
  }
}

std::string hexOf(Color color) {
  const bool opaque = (color.rgba & 0xff) == 0xff;
  return fmt::format("#{:0{}x}", opaque ? color.rgba >> 8 : color.rgba, opaque ? 6 : 8);
}

std::string formatValue(const Value& value) { return std::visit(Formatter{}, value); }

}  // namespace glowroom
