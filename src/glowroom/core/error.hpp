// The program's two kinds of error: the user's input is wrong (InputError), or anything else (std::exception).
#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace glowroom {

/// A bad argument or file. The message says where, why, and what to change.
class InputError : public std::runtime_error {
 public:
  template <class... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Runs `action`, and puts `place` in front of any InputError that it throws.
template <class Action>
decltype(auto) at(std::string_view place, Action&& action) {
  try {
    return action();
  } catch (const InputError& error) {
    if (place.empty()) throw;
    throw InputError("{}: {}", place, error.what());
  }
}

}  // namespace glowroom
