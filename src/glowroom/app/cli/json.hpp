// What --json prints.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace glowroom {

/// Keys keep their order. Numbers are floats, so that 0.013 is not printed as 0.013000000268.
using JsonOutput =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t, std::uint64_t, float>;

/// A path need not be UTF-8, and then its stray bytes are replaced.
inline void printJson(const JsonOutput& json) {
  fmt::print("{}\n", json.dump(2, ' ', false, JsonOutput::error_handler_t::replace));
}

}  // namespace glowroom
