#include "glowroom/platform/system.hpp"

#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <utility>

#include "glowroom/core/interrupt.hpp"

namespace glowroom {
namespace {

std::function<void()> exitAction;

/// The XDG specification has a relative path count as none.
fs::path folderFrom(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

fs::path xdgFolder(const char* variable, const char* underHome) {
  if (!folderFrom(variable).empty()) return folderFrom(variable) / "glowroom";
  return folderFrom("HOME").empty() ? "" : folderFrom("HOME") / underHome / "glowroom";
}

/// The desktop keeps its folders, under their translated names, in lines such as XDG_PICTURES_DIR="$HOME/Bilder".
fs::path desktopFolder(const std::string& key) {
  std::ifstream lines(configFolder().parent_path() / "user-dirs.dirs");
  std::string value;
  for (std::string line; std::getline(lines >> std::ws, line);) {
    if (line.starts_with(key + "=")) std::istringstream(line.substr(key.size() + 1)) >> std::quoted(value);
  }
  constexpr std::string_view kHome = "$HOME";
  return value.starts_with(kHome) ? folderFrom("HOME").string() + value.substr(kHome.size()) : value;
}

}  // namespace

void catchSignals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, [](int) { interrupted = true; });
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // if whoever started us ignores it, a child's exit status is lost
}

OnExit::OnExit(std::function<void()> action) {
  exitAction = std::move(action);
  std::atexit([] {
    if (exitAction) std::exchange(exitAction, nullptr)();
  });
}

OnExit::~OnExit() { exitAction = nullptr; }

void returnFreeMemory() { malloc_trim(0); }
bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

fs::path configFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }
fs::path stateFolder() { return xdgFolder("XDG_STATE_HOME", ".local/state"); }

fs::path picturesFolder() {
  for (const fs::path& folder :
       {folderFrom("XDG_PICTURES_DIR"), desktopFolder("XDG_PICTURES_DIR"), folderFrom("HOME") / "Pictures"}) {
    if (std::error_code unreadable; folder.is_absolute() && fs::is_directory(folder, unreadable)) return folder;
  }
  return fs::current_path();
}

}  // namespace glowroom
