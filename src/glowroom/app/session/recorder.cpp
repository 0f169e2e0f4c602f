#include "glowroom/app/session/recorder.hpp"

#include <utility>

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

/// How long a drag goes before this patch is stored again: a tick for each row of a table, and no time for a number.
Ticks spacingFor(const Patch& patch) {
  Ticks rows = 0;
  for (const Edit& edit : patch) {
    if (const auto* table = std::get_if<Rows>(&edit.value)) rows += std::ssize(*table);
  }
  return rows;
}

}  // namespace

Recorder::Recorder(fs::path path, Scene start, Ticks startTime)
    : path_(std::move(path)),
      start_(std::move(start)),
      formatter_(path_),
      room_(limits::kSettingsBytes - std::min(formatSettings(start_, path_, " ").size(), limits::kSettingsBytes)) {
  if (startTime > 0) append({.kind = Event::Kind::Start, .on = true, .at = startTime});
}

void Recorder::add(Event event) {
  const bool isSet = event.kind == Event::Kind::Set;
  if ((isSet && event.patch.empty()) || event.kind == Event::Kind::Start) return;
  if (held_ && isSet && setSameKeys(held_->patch, event.patch) && event.at < heldUntil_) {
    held_ = std::move(event);
    return;
  }
  endDrag();
  heldUntil_ = event.at + spacingFor(event.patch);
  if (heldUntil_ == event.at) return append(event);
  held_ = std::move(event);
}

void Recorder::endDrag() {
  if (held_) append(*held_);
  held_.reset();
}

void Recorder::append(const Event& event) {
  if (full_) return;
  const std::string line = formatter_.lineFor(event);
  full_ = lines_.size() + line.size() > room_ || count_ == limits::kEvents || toSeconds(event.at) > limits::kSeconds;
  if (full_) return;
  lines_ += line;
  ++count_;
}

std::optional<std::string> Recorder::write() {
  endDrag();
  nextWrite_ = Clock::now() + std::chrono::seconds(10 + count_ / 1000);  // a long recording takes longer to write
  auto notice = writer_.write(path_, start_, lines_);
  countWritten_ = count_;
  return notice;
}

}  // namespace glowroom
