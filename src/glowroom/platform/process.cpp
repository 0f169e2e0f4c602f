#include "glowroom/platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include "glowroom/core/interrupt.hpp"

namespace glowroom {
namespace {

/// The ends to read from and to write to.
std::array<int, 2> newPipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  return ends;
}

std::string readToEnd(int file) {
  constexpr std::size_t kKept = 1 << 16;
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(file, block.data(), block.size())) > 0;) {
    text.append(block.data(), count);
    if (text.size() > 2 * kKept) text.erase(0, kKept);
  }
  close(file);
  return text;
}

}  // namespace

Process::Process(std::vector<std::string> arguments) {
  // Its errors come through a pipe and not a file, so that they arrive even when no file can grow.
  const auto input = newPipe();
  const auto errors = newPipe();
  input_ = input[1];
  fcntl(input_, F_SETPIPE_SZ, 1 << 20);  // fewer switches between the two programs

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors[1], STDERR_FILENO);
  // In a group of its own, so that Ctrl+C comes to us alone and we decide what becomes of it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  const int error = posix_spawnp(&id_, pointers[0], &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(input[0]);
  close(errors[1]);
  errors_ = std::async(std::launch::async, readToEnd, errors[0]);
  if (error == 0) return;
  close(input_);
  throw std::system_error(error, std::generic_category(), arguments[0] + " cannot be started; is it installed?");
}

Process::~Process() {
  if (input_ >= 0) close(input_);
  if (id_ == 0) return;
  kill(-id_, SIGKILL);  // its whole group, for it may be a script that has started the real program
  waitpid(id_, nullptr, 0);
}

bool Process::write(std::span<const std::uint8_t> bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(input_, bytes.data(), bytes.size());
    if (written < 0) return false;
    bytes = bytes.subspan(written);
  }
  return true;
}

Process::Result Process::finish() {
  close(std::exchange(input_, -1));
  while (errors_.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) throwIfInterrupted();
  int status = -1;
  const bool known = waitpid(std::exchange(id_, 0), &status, 0) > 0;
  return {known && status == 0, errors_.get()};
}

}  // namespace glowroom
