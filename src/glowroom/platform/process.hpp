// Another program, started from a list of arguments and never through a shell.
#pragma once

#include <cstdint>
#include <future>
#include <span>
#include <string>
#include <vector>

namespace glowroom {

class Process {
 public:
  /// Throws std::system_error if it cannot be started.
  explicit Process(std::vector<std::string> arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills it, if it is still running.
  ~Process();

  /// To its standard input. False if it has stopped reading.
  [[nodiscard]] bool write(std::span<const std::uint8_t> bytes) const;

  struct Result {
    bool succeeded = false;
    std::string errors;  ///< the end of what it wrote to its standard error
  };
  /// Ends its input and waits. Throws std::runtime_error if the program is interrupted meanwhile.
  Result finish();

 private:
  std::future<std::string> errors_;
  int input_ = -1;
  int id_ = 0;
};

}  // namespace glowroom
