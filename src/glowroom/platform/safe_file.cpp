#include "glowroom/platform/safe_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "glowroom/core/error.hpp"
#include "glowroom/core/paths.hpp"

namespace glowroom {
namespace {

std::system_error writeFailure(const fs::path& path) {
  return {errno, std::generic_category(), path.string() + ": cannot be written"};
}

bool flushToDisk(const fs::path& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const bool flushed = fsync(file) == 0;
  close(file);
  return flushed;
}

/// Returns false if the name is taken, even by a file that appears at this very moment.
bool renameIfFree(const fs::path& from, const fs::path& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return true;
  // Network file systems refuse the flag.
  if (errno == EEXIST || isPresent(to)) return false;
  if (rename(from.c_str(), to.c_str()) != 0) throw writeFailure(to);
  return true;
}

bool sameBytes(const fs::path& a, const fs::path& b) {
  std::ifstream first(a, std::ios::binary);
  std::ifstream second(b, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

}  // namespace

void checkWritable(const fs::path& target, std::span<const fs::path> inputs) {
  const PendingFile trial(target, IfExists::Replace, inputs);
}

PendingFile::PendingFile(const fs::path& target, IfExists ifExists, std::span<const fs::path> inputs)
    : ifExists_(ifExists) {
  const auto refuse = [&](std::string_view why) {
    throw InputError("{}: cannot be written: {}", target.string(), why);
  };
  if (std::ranges::any_of(inputs, [&](const fs::path& input) { return sameFile(input, target); })) {
    refuse("it is also an input; give another name");
  }
  std::error_code error;
  target_ = fs::weakly_canonical(fs::absolute(target), error);  // a link stays a link to the new file
  if (error) refuse(error.message());
  const bool replacing = ifExists != IfExists::Keep && fs::exists(target_);
  if (replacing && !fs::is_regular_file(target_)) refuse("it is not a plain file");
  if (replacing && access(target_.c_str(), W_OK) != 0) refuse(std::generic_category().message(errno));
  const fs::path temporary = target_.parent_path() / fmt::format(".glowroom-{:08x}.part", std::random_device()());
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) refuse(std::generic_category().message(errno));
  close(file);
  temporary_ = temporary;
  if (replacing) fs::permissions(temporary_, fs::status(target_).permissions(), error);
}

PendingFile::~PendingFile() {
  std::error_code alreadyCommitted;
  fs::remove(temporary_, alreadyCommitted);
}

PendingFile::Outcome PendingFile::commit() {
  // On disk before the rename, or a power cut could leave an empty file under the old name.
  if (!flushToDisk(temporary_)) throw writeFailure(target_);
  Outcome outcome{renameIfFree(temporary_, target_), {}};
  if (!outcome.written && ifExists_ != IfExists::Keep) {
    if (ifExists_ == IfExists::BackUp && !sameBytes(temporary_, target_)) outcome.backup = backUp();
    if (rename(temporary_.c_str(), target_.c_str()) != 0) throw writeFailure(target_);
    outcome.written = true;
  }
  flushToDisk(target_.parent_path());  // for the new name, where the file system can
  return outcome;
}

PendingFile::Outcome PendingFile::writeAndCommit(std::string_view bytes) {
  std::ofstream file(temporary_, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) throw writeFailure(target_);
  return commit();
}

fs::path PendingFile::backUp() const {
  fs::path backup = target_.string() + ".bak";
  if (sameBytes(backup, target_)) return backup;
  for (int number = 1; fs::exists(fs::symlink_status(backup)); ++number) {
    renameIfFree(backup, fmt::format("{}.{}.bak", target_.string(), number));
  }
  PendingFile copy(backup, IfExists::Keep);
  std::error_code error;
  fs::copy_file(target_, copy.path(), fs::copy_options::overwrite_existing, error);
  if (error) throw std::system_error(error, backup.string() + ": cannot be written");
  return copy.commit().written ? backup : backUp();
}

}  // namespace glowroom
