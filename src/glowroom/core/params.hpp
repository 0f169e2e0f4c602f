// A parameter is a field of a plain struct and one row of a table beside it. The row drives the widget, the tooltip,
// range checks, loading, saving, --set, `glowroom params` and the reference page.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "glowroom/core/color.hpp"
#include "glowroom/core/files.hpp"

namespace glowroom {

/// A list of equally long lists of numbers: points of an outline, keyframes.
using Rows = std::vector<std::vector<float>>;
using Value = std::variant<bool, int, float, vec2, vec3, Color, std::string, Rows>;

/// Name refers to another node. Path is a file, or one of the row's options.
enum class ParamType { Bool, Int, Float, Vec2, Vec3, Color, Enum, Name, Path, Rows };

std::string_view typeName(ParamType type);

struct Range {
  float min = 0;
  float max = 0;
  std::string_view unit{};
};

struct Param {
  std::string_view key;
  ParamType type = ParamType::Float;
  Range range{};
  std::string_view help{};
  std::string_view options{};  ///< separated by spaces: an enum's values, or the type of node that a Name refers to
  std::string_view section{};  ///< this row starts a fold of the panel
  bool required = false;       ///< a Name that may not be left empty
  std::size_t columns = 0;     ///< of Rows
  Value (*read)(const Param&, const void* object) = nullptr;
  void (*write)(const Param&, void* object, const Value&) = nullptr;
  void (*afterWrite)(void* object) = nullptr;

  [[nodiscard]] Value get(const void* object) const { return read(*this, object); }
  /// `value` must have come from get() or check().
  void set(void* object, const Value& value) const {
    write(*this, object, value);
    if (afterWrite != nullptr) afterWrite(object);
  }
  /// Turns a value as users write it into this parameter's own type, or throws InputError with what is allowed.
  /// A path is taken from where the file `namedIn` is.
  [[nodiscard]] Value check(const Value& value, const fs::path& namedIn = {}) const;

  [[nodiscard]] std::vector<std::string> optionList() const;
  [[nodiscard]] int optionIndex(std::string_view name) const;  ///< -1 if there is none
  [[nodiscard]] bool hasRange() const { return range.min < range.max; }
  /// True if `value` names a file, and not one of the options.
  [[nodiscard]] bool namesFile(const Value& value) const;

  // For chaining in a table's row.
  template <class Field>
  [[nodiscard]] constexpr Param with(Field Param::*field, Field value) const {
    Param copy = *this;
    copy.*field = value;
    return copy;
  }
  [[nodiscard]] constexpr Param starts(std::string_view name) const { return with(&Param::section, name); }
  [[nodiscard]] constexpr Param oneOf(std::string_view names) const { return with(&Param::options, names); }
  [[nodiscard]] constexpr Param needed() const { return with(&Param::required, true); }
  [[nodiscard]] constexpr Param rowsOf(std::size_t numbers) const { return with(&Param::columns, numbers); }
  [[nodiscard]] constexpr Param path() const { return with(&Param::type, ParamType::Path); }
  [[nodiscard]] constexpr Param then(void (*action)(void*)) const { return with(&Param::afterWrite, action); }
};

using ParamTable = std::span<const Param>;

const Param* findParam(ParamTable table, std::string_view key);

/// Throws InputError, which names `owner`.`key`, for the first field of `object` that a file could not have set.
void checkFields(ParamTable table, const void* object, std::string_view owner);

/// #rrggbb, with alpha after it unless that is full.
std::string hexOf(Color color);
/// The value as TOML.
std::string formatValue(const Value& value);

namespace detail {

template <class Field>
constexpr ParamType typeOf() {
  if (std::is_same_v<Field, bool>) return ParamType::Bool;
  if (std::is_same_v<Field, int>) return ParamType::Int;
  if (std::is_same_v<Field, vec2>) return ParamType::Vec2;
  if (std::is_same_v<Field, vec3>) return ParamType::Vec3;
  if (std::is_same_v<Field, Color>) return ParamType::Color;
  if (std::is_same_v<Field, std::string>) return ParamType::Name;
  if (std::is_same_v<Field, Rows>) return ParamType::Rows;
  return std::is_enum_v<Field> ? ParamType::Enum : ParamType::Float;
}

template <auto Member>
struct Access;

template <class Owner, class Field, Field Owner::*Member>
struct Access<Member> {
  static constexpr ParamType kType = typeOf<Field>();

  static Value read([[maybe_unused]] const Param& param, const void* object) {
    const Field& field = static_cast<const Owner*>(object)->*Member;
    if constexpr (std::is_enum_v<Field>) {
      const auto names = param.optionList();
      const auto index = static_cast<std::size_t>(field);
      return index < names.size() ? Value(names[index]) : Value(static_cast<int>(field));
    } else {
      return field;
    }
  }

  static void write([[maybe_unused]] const Param& param, void* object, const Value& value) {
    Field& field = static_cast<Owner*>(object)->*Member;
    if constexpr (std::is_enum_v<Field>) {
      field = static_cast<Field>(param.optionIndex(std::get<std::string>(value)));
    } else {
      field = std::get<Field>(value);
    }
  }
};

}  // namespace detail

template <auto Member>
constexpr Param param(std::string_view key, Range range, std::string_view help) {
  using Access = detail::Access<Member>;
  return {
      .key = key, .type = Access::kType, .range = range, .help = help, .read = Access::read, .write = Access::write};
}

template <auto Member>
constexpr Param param(std::string_view key, std::string_view help) {
  return param<Member>(key, {}, help);
}

}  // namespace glowroom
