// A loop spread over every core.
#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace glowroom {

/// Calls `body(i)` for each i below `count`, in any order. `body` must not throw.
template <class Body>
void parallelFor(std::size_t count, std::size_t batch, const Body& body) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch)) {
      for (std::size_t i = first; i < std::min(first + batch, count); ++i) body(i);
    }
  };
  std::vector<std::jthread> helpers;
  const std::size_t threads = std::min<std::size_t>(std::thread::hardware_concurrency(), count / batch);
  for (std::size_t i = 1; i < threads; ++i) helpers.emplace_back(work);
  work();
}

}  // namespace glowroom
