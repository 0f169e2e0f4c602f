#include "glowroom/platform/system.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>
#include <random>

#include "glowroom/core/error.hpp"

namespace glowroom {
namespace {

std::atomic<bool> stop = false;

/// The XDG specification has a relative path count as none.
fs::path folderFrom(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

fs::path xdgFolder(const char* variable, const char* underHome) {
  if (!folderFrom(variable).empty()) return folderFrom(variable) / "glowroom";
  return folderFrom("HOME").empty() ? "" : folderFrom("HOME") / underHome / "glowroom";
}

std::system_error writeFailure(const fs::path& path) {
  return {errno, std::generic_category(), path.string() + ": cannot be written"};
}

}  // namespace

void catchSignals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, [](int) { stop = true; });
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

bool stopRequested() { return stop; }
void returnFreeMemory() { malloc_trim(0); }
bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

fs::path configFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }
fs::path stateFolder() { return xdgFolder("XDG_STATE_HOME", ".local/state"); }

fs::path picturesFolder() {
  for (const fs::path& folder : {folderFrom("XDG_PICTURES_DIR"), folderFrom("HOME") / "Pictures"}) {
    if (std::error_code unreadable; folder.is_absolute() && fs::is_directory(folder, unreadable)) return folder;
  }
  return fs::current_path();
}

PendingFile::PendingFile(const fs::path& target) {
  std::error_code error;
  target_ = fs::weakly_canonical(fs::absolute(target), error);  // a link stays a link to the new file
  const auto refuse = [&](std::string_view why) {
    throw InputError("{}: cannot be written: {}", target.string(), why);
  };
  if (error) refuse(error.message());
  if (fs::exists(target_) && !fs::is_regular_file(target_)) refuse("it is not a plain file");
  if (fs::exists(target_) && access(target_.c_str(), W_OK) != 0) refuse(std::generic_category().message(errno));
  const fs::path temporary = target_.parent_path() / fmt::format(".glowroom-{:08x}.part", std::random_device()());
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) refuse(std::generic_category().message(errno));
  close(file);
  temporary_ = temporary;
  if (fs::exists(target_)) fs::permissions(temporary_, fs::status(target_).permissions(), error);
}

PendingFile::~PendingFile() {
  std::error_code alreadyCommitted;
  fs::remove(temporary_, alreadyCommitted);
}

void PendingFile::commit() {
  // On disk before the rename, or a power cut could leave an empty file under the old name.
  const int file = open(temporary_.c_str(), O_RDONLY | O_CLOEXEC);
  const bool synced = file >= 0 && fsync(file) == 0;
  close(file);
  if (!synced || rename(temporary_.c_str(), target_.c_str()) != 0) throw writeFailure(target_);
}

void PendingFile::writeAndCommit(std::string_view bytes) {
  std::ofstream file(temporary_, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) throw writeFailure(target_);
  commit();
}

}  // namespace glowroom
