#include "glowroom/platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace glowroom {

Process::Process(std::vector<std::string> arguments)
    : name_(arguments.front()), errors_(fdopen(memfd_create("errors", MFD_CLOEXEC), "r"), std::fclose) {
  std::array<int, 2> pipe{};
  if (pipe2(pipe.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), name_);
  input_ = pipe[1];
  fcntl(input_, F_SETPIPE_SZ, 1 << 20);  // fewer switches between the two programs

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, pipe[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors_.get()), STDERR_FILENO);
  // In a group of its own, so that Ctrl+C comes to us alone and we decide what becomes of it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
  const int error = posix_spawnp(&id_, pointers[0], &actions, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(pipe[0]);
  if (error == 0) return;
  close(input_);
  throw std::system_error(error, std::generic_category(), name_ + " cannot be started; is it installed?");
}

Process::~Process() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  close(input_);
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

void Process::finish() {
  close(input_);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  if (status == 0) return;
  std::rewind(errors_.get());
  std::string last = "it gave no reason";
  for (std::array<char, 300> line{}; std::fgets(line.data(), line.size(), errors_.get()) != nullptr;)
    last = line.data();
  throw std::runtime_error(name_ + " failed: " + last.substr(0, last.find('\n')));
}

}  // namespace glowroom
