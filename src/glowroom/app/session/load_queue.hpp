// Reads files on another thread, one job after another, while the picture keeps moving.
#pragma once

#include <future>

#include "glowroom/io/loading.hpp"

namespace glowroom {

struct Loaded {
  Setup setup;  ///< its events are new ones
  LoadReport report{};
  Patch patch{};  ///< what the live scene should change by
};

class LoadQueue {
 public:
  struct Job {
    std::string what;
    std::function<void(Loaded&)> work;    ///< on another thread, from the scene as it stands when the job starts
    std::function<void(Loaded&)> finish;  ///< on the caller's
  };

  void add(Job job) { jobs_.push_back(std::move(job)); }
  [[nodiscard]] bool busy() const { return !jobs_.empty(); }
  [[nodiscard]] const std::string& current() const { return jobs_.front().what; }

  /// Starts the next job, and finishes it if its work is done. Throws what the job throws, and then it is dropped.
  void poll(const World& world) {
    if (jobs_.empty()) return;
    if (!result_.valid()) {
      result_ = std::async(std::launch::async, [work = jobs_.front().work,
                                                loaded = Loaded{{world.scene(), world.resources(), {}}}]() mutable {
        work(loaded);
        return std::move(loaded);
      });
    }
    if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    Loaded loaded = result_.get();
    job.finish(loaded);
  }

 private:
  std::deque<Job> jobs_;
  std::future<Loaded> result_;
};

}  // namespace glowroom
