// Runs programs as a user would.
#pragma once

#include <functional>

#include "support/files.hpp"

namespace glowroom {

using Arguments = std::vector<std::string>;

struct Outcome {
  int status = -1;  ///< the exit status, or 128 + the signal
  std::string out;
  std::string errors;
};

class Child {
 public:
  /// Start with "env" to set variables or the working folder.
  explicit Child(Arguments arguments);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Sends the signal, if any, and waits for the end.
  Outcome finish(int signal = 0);
  [[nodiscard]] std::string out() const { return contents(scratch_ / "out"); }
  [[nodiscard]] std::string errors() const { return contents(scratch_ / "errors"); }
  [[nodiscard]] double cpuSeconds() const;

 private:
  Scratch scratch_;
  int id_ = 0;
};

Arguments operator+(Arguments first, const Arguments& second);
inline Outcome run(Arguments arguments) { return Child(std::move(arguments)).finish(); }
inline Outcome glowroom(const Arguments& arguments) { return run(Arguments{PROGRAM} + arguments); }
/// `glowroom render` to a PNG, which must succeed.
Image rendered(const Arguments& arguments);

/// With nothing in the room to bake light for, a run takes a fraction of the time.
inline const Arguments kBare{
    "--set", "lamp.parent=", "--set", "window.parent=", "--set", "study.remove=true", "--size", "96x54"};

/// Put before a program, to run it on what fake_hardware.cpp calls `what`.
inline Arguments withFake(const std::string& what) {
  return {"env", "LD_PRELOAD=" FAKE_HARDWARE, "ASAN_OPTIONS=verify_asan_link_order=0", "FAKE=" + what};
}

/// Polls until the condition holds, and returns false if it has not within the time.
bool eventually(const std::function<bool()>& condition, double seconds = 40);
void wait(double seconds);

}  // namespace glowroom
