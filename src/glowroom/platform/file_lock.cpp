#include "glowroom/platform/file_lock.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

int openLocks(const fs::path& path, int flags) {
  return open((path.parent_path() / "locks").c_str(), flags | O_CLOEXEC, 0600);
}

/// Each name has a byte of its own, which may lie far past the file's end.
struct flock byteOf(const fs::path& path, short type) {
  struct flock range {};
  range.l_type = type;
  range.l_whence = SEEK_SET;
  range.l_start = hash(path.filename().string(), 0);
  range.l_len = 1;
  return range;
}

}  // namespace

FileLock::FileLock(const fs::path& path) : file_(openLocks(path, O_RDONLY | O_CREAT)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), path.string() + ": cannot be written");
  // On a file system without locks the file is only taken for one left behind, which is better than not keeping it.
  struct flock range = byteOf(path, F_RDLCK);
  fcntl(file_, F_OFD_SETLK, &range);
}

FileLock::~FileLock() { close(file_); }

bool FileLock::held(const fs::path& path) {
  const int file = openLocks(path, O_RDONLY);
  if (file < 0) return false;
  struct flock range = byteOf(path, F_WRLCK);
  const bool taken = fcntl(file, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
  close(file);
  return taken;
}

}  // namespace glowroom
