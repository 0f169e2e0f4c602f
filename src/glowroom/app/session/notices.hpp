// Messages for the user, which show for a while and are also printed.
#pragma once

#include <chrono>
#include <functional>

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class Notices {
 public:
  void add(std::string text, bool error = false);
  /// For one that has been printed already.
  void show(Notice notice, std::chrono::seconds time);
  /// Runs `action`, and makes a notice of anything that it throws.
  void attempt(const std::function<void()>& action);

  void dropExpired();
  void dropErrors();
  [[nodiscard]] std::vector<Notice> showing() const;

 private:
  using Clock = std::chrono::steady_clock;
  std::vector<std::pair<Notice, Clock::time_point>> notices_;
};

}  // namespace glowroom
