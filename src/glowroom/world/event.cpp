#include "glowroom/world/event.hpp"

#include <charconv>
#include <map>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

constexpr Range kInView{-20, 20};

/// A key that makes an entry an event of one kind, and carries its main value.
struct Verb {
  Param param;
  Event::Kind kind;
  const EffectAction* action = nullptr;
  const NodeType* actsOn = nullptr;
};

struct Grammar {
  std::vector<Verb> verbs{
      {param<&Event::point>("down", kInView, ""), Event::Kind::Down},
      {param<&Event::point>("move", kInView, ""), Event::Kind::Move},
      {param<&Event::point>("up", kInView, ""), Event::Kind::Up},
      {param<&Event::amount>("zoom", {-100, 100}, ""), Event::Kind::Zoom},
      {param<&Event::amount>("focus", {0, 1000, "m"}, ""), Event::Kind::Focus},
      {param<&Event::on>("breathe", ""), Event::Kind::Breathe},
      {param<&Event::node>("look", ""), Event::Kind::Look},
      {param<&Event::on>("pause", ""), Event::Kind::Pause},
      {param<&Event::amount>("skip", {-120, 120, "s"}, ""), Event::Kind::Skip},
      {param<&Event::on>("start", ""), Event::Kind::Start},
  };
  /// The keys that may go with a verb.
  std::vector<Param> details{param<&Event::button>("button", "").oneOf("left right middle"),
                             param<&Event::palm>("palm", "")};

  Grammar() {
    for (const NodeType* type : effectTypes()) {
      for (const EffectAction& action : type->effect->traits.actions) {
        const Param value =
            action.amount ? param<&Event::amount>(action.key, *action.amount, "") : param<&Event::node>(action.key, "");
        verbs.push_back({value, Event::Kind::Action, &action, type});
        if (action.amount) details.push_back(param<&Event::node>(type->noun, ""));
      }
    }
  }

  [[nodiscard]] const Verb* findVerb(std::string_view key) const {
    const auto found = std::ranges::find(verbs, key, [](const Verb& verb) { return verb.param.key; });
    return found == verbs.end() ? nullptr : &*found;
  }

  [[nodiscard]] const Verb& verbOf(const Event& event) const {
    return *std::ranges::find_if(
        verbs, [&](const Verb& verb) { return verb.kind == event.kind && verb.action == event.action; });
  }

  [[nodiscard]] std::vector<std::string> keys() const {
    std::vector<std::string> all{"at", "set", "camera"};
    for (const Param& detail : details) all.emplace_back(detail.key);
    for (const Verb& verb : verbs) all.emplace_back(verb.param.key);
    return all;
  }
};

const Grammar& grammar() {
  static const Grammar kGrammar;
  return kGrammar;
}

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
    const Verb* verb = grammar().findVerb(field.key);
    const Param* param = verb != nullptr ? &verb->param : findParam(grammar().details, field.key);
    if (field.key == "at") {
      event.at = parseTime(field);
    } else if (field.key == "camera") {
      event.camera = parseCamera(field);
    } else if (param != nullptr) {
      param->set(&event, field.checkedFor(*param));
    } else {
      throw InputError("{}: an event has no key '{}'; did you mean '{}'?", field.origin, field.key,
                       nearestName(field.key, grammar().keys()));
    }
    if (verb == nullptr) continue;
    event.kind = verb->kind;
    event.action = verb->action;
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
  if (kind == Kind::Action) {
    const NodeType& type = *grammar().verbOf(*this).actsOn;
    const Node& found = scene.named(action->amount && node.empty() ? type.effect->traits.usualNode : node);
    if (found.type != &type) throw InputError("'{}' is not a {}", found.name, type.noun);
    return &found;
  }
  if (kind != Kind::Look) return nullptr;
  const Node& found = scene.named(node);
  if (!found.type->placed)
    throw InputError("'{}' is a {}, so there is nothing to look at", found.name, found.type->name);
  return &found;
}

std::vector<std::pair<std::string_view, Value>> Event::fields() const {
  if (kind == Kind::Set) return {};
  const Param& verb = grammar().verbOf(*this).param;
  std::vector<std::pair<std::string_view, Value>> list{{verb.key, verb.get(this)}};
  const Event plain;
  for (const Param& detail : grammar().details) {
    const bool isMainValue = detail.read == verb.read;
    if (!isMainValue && detail.get(this) != detail.get(&plain)) list.emplace_back(detail.key, detail.get(this));
  }
  return list;
}

}  // namespace glowroom
