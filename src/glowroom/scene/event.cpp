#include "glowroom/scene/event.hpp"

#include <charconv>
#include <map>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

constexpr Range kInView{-20, 20};

// In the order of Event::Kind. Each kind's key carries its main value.
constexpr std::array kActions{
    param<&Event::point>("down", kInView, ""),
    param<&Event::point>("move", kInView, ""),
    param<&Event::point>("up", kInView, ""),
    param<&Event::amount>("zoom", {-100, 100}, ""),
    param<&Event::on>("breathe", ""),
    param<&Event::node>("look", ""),
    param<&Event::node>("steam_up", ""),
    param<&Event::node>("wipe_clean", ""),
    param<&Event::node>("clean_glass", ""),
    param<&Event::on>("pause", ""),
    param<&Event::amount>("skip", {-120, 120, "s"}, ""),
    param<&Event::amount>("keyframe_time", {0, 600, "s"}, ""),
    param<&Event::on>("start", ""),
};

constexpr std::array kDetails{
    param<&Event::button>("button", "").oneOf("left right middle"),
    param<&Event::palm>("palm", ""),
    param<&Event::node>("lamp", ""),
};

Ticks parseTime(const Edit& field) {
  const auto* text = std::get_if<std::string>(&field.value);
  double seconds = -1;
  if (text != nullptr) std::from_chars(text->data(), text->data() + text->size(), seconds);
  if (!(seconds >= 0 && seconds <= limits::kSeconds)) {
    throw InputError("{}: at must be a number from 0 to {} s", field.origin, limits::kSeconds);
  }
  return toTicks(seconds);
}

CameraState parseCamera(const Edit& field) {
  constexpr Param kNumbers{.key = "camera", .type = ParamType::Rows, .range = {-1e9F, 1e9F}, .columns = 7};
  const auto rows = std::get<Rows>(field.checkedFor(kNumbers));
  if (rows.size() != 1 || rows[0][5] <= 0 || rows[0][6] <= 0) {
    throw InputError("{}: camera must be [x, y, z, yaw, pitch, half height, near], the last two above 0", field.origin);
  }
  const std::vector<float>& row = rows[0];
  return {{row[0], row[1], row[2]}, row[3], row[4], row[5], row[6]};
}

Event parseEvent(const EventEntry& entry) {
  Event event{.patch = entry.set, .at = -1, .origin = entry.origin};
  int actions = entry.set.empty() ? 0 : 1;
  for (const Edit& field : entry.fields) {
    const Param* action = findParam(kActions, field.key);
    const Param* param = action != nullptr ? action : findParam(kDetails, field.key);
    if (field.key == "at") {
      event.at = parseTime(field);
    } else if (field.key == "camera") {
      event.camera = parseCamera(field);
    } else if (param != nullptr) {
      param->set(&event, field.checkedFor(*param));
    } else {
      std::vector<std::string> keys{"at", "set", "button", "palm", "lamp", "camera"};
      for (const Param& known : kActions) keys.emplace_back(known.key);
      throw InputError("{}: an event has no key '{}'; did you mean '{}'?", field.origin, field.key,
                       nearestName(field.key, keys));
    }
    if (action == nullptr) continue;
    event.kind = static_cast<Event::Kind>(action - kActions.data());
    ++actions;
  }
  if (event.at < 0 || actions != 1)
    throw InputError("{}: an event needs a time, at, and one action such as down or set", entry.origin);
  return event;
}

}  // namespace

std::vector<Event> parseEvents(std::span<const EventEntry> entries) {
  std::vector<Event> events;
  std::map<fs::path, std::optional<CameraState>> cameraByFile;
  for (const EventEntry& entry : entries) {
    Event& event = events.emplace_back(parseEvent(entry));
    if (!event.isPointer()) continue;
    std::optional<CameraState>& last = cameraByFile[entry.file];
    event.camera = last = event.camera ? event.camera : last;
  }
  return events;
}

Ticks startOf(std::span<const Event> events) {
  const auto start = std::ranges::find(events, Event::Kind::Start, &Event::kind);
  return start == events.end() ? 0 : start->at;
}

const Node* Event::target(const Scene& scene) const {
  const bool forPane = kind >= Kind::SteamUp && kind <= Kind::CleanGlass;
  const bool forLamp = kind == Kind::KeyframeTime;
  if (!forPane && !forLamp && kind != Kind::Look) return nullptr;
  const Node& found = scene.named(forLamp && node.empty() ? "lamp" : node);
  if (forPane && found.as<PaneParams>() == nullptr) throw InputError("'{}' is not a pane", found.name);
  if (forLamp && found.as<LampParams>() == nullptr) throw InputError("'{}' is not a lamp", found.name);
  if (!found.type->placed)
    throw InputError("'{}' is a {}, so there is nothing to look at", found.name, found.type->name);
  return &found;
}

std::vector<std::pair<std::string_view, Value>> Event::fields() const {
  if (kind == Kind::Set) return {};
  const Param& action = kActions.at(static_cast<std::size_t>(kind));
  std::vector<std::pair<std::string_view, Value>> list{{action.key, action.get(this)}};
  const Event plain;
  for (const Param& detail : kDetails) {
    const bool isMainValue = detail.read == action.read;
    if (!isMainValue && detail.get(this) != detail.get(&plain)) list.emplace_back(detail.key, detail.get(this));
  }
  return list;
}

}  // namespace glowroom
