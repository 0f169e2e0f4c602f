#include "glowroom/app/viewer/controls.hpp"

#include "glowroom/ui/gui.hpp"

namespace glowroom {
namespace {

using namespace std::chrono_literals;

constexpr float kClickSlack = 4;

}  // namespace

Controls::Controls(Window& window, Session& session, Panels& panels, const Options& options)
    : window_(window),
      session_(session),
      panels_(panels),
      kiosk_(options.kiosk),
      panelsShown_(!options.noUi && !kiosk_) {
  setFullscreen(options.fullscreen || kiosk_);
}

void Controls::setFullscreen(bool on) {
  if (!window_.setFullscreen(on))
    session_.notices().add("There is no monitor to fill, so the picture stays in a window.");
}

/// To the centre of the pixel, and rounded so that a recording is short and replays exactly.
vec2 Controls::inView(vec2 position) const {
  const vec2 size = window_.size();
  const vec2 point = (position + 0.5F - 0.5F * size) / size.y * vec2(1, -1);
  return glm::clamp(glm::round(point * 1e4F) / 1e4F, -20.0F, 20.0F);
}

void Controls::sendPointer(Event::Kind kind, const Input& input) {
  const auto button = static_cast<MouseButton>(kind == Event::Kind::Down ? input.button : 0);
  session_.send({.kind = kind, .point = inView(input.position), .button = button, .palm = input.shift});
}

std::optional<Command> Controls::take(const Input& input) {
  using Kind = Input::Kind;
  last_ = input;
  if (input.kind == Kind::KeyDown) return keyDown(input);
  if (input.kind == Kind::Press) press(input);
  if (pressed_ && (input.kind == Kind::Blur || (input.kind == Kind::Release && input.button == pressed_->button)))
    release(input);
  if (input.kind == Kind::Move) {
    lastMove_ = Clock::now();
    dragged_ = dragged_ || (pressed_ && glm::distance(input.position, pressed_->position) > kClickSlack);
    // A hover matters to the world only on or off a button, or while breathing.
    const World& world = session_.world();
    const bool onButton = world.pick(inView(input.position)).kind == Pick::Kind::Button;
    if (pressed_ || breathing_ || onButton || world.buttons().hovering()) sendPointer(Event::Kind::Move, input);
  }
  if (input.kind == Kind::Scroll && !kiosk_ && !Gui::covers(input.position)) {
    session_.send({.kind = Event::Kind::Zoom, .amount = std::clamp(input.scroll, -100.0F, 100.0F)});
  }
  if (input.kind == Kind::KeyUp && input.key == "b" && std::exchange(breathing_, false))
    session_.send({.kind = Event::Kind::Breathe});
  for (const std::string& file : input.files) {
    if (!kiosk_) session_.run({Command::Kind::Open, file});
  }
  return std::nullopt;
}

void Controls::press(const Input& input) {
  if (pressed_ || Gui::covers(input.position)) return;
  const Pick::Kind under = session_.world().pick(inView(input.position)).kind;
  const bool movesCamera = input.button != 0 || under == Pick::Kind::Thing || under == Pick::Kind::Nothing;
  if (kiosk_ && movesCamera) return;
  pressed_ = input;
  dragged_ = false;
  sendPointer(Event::Kind::Down, input);
}

void Controls::release(const Input& input) {
  const bool click = !dragged_ && input.kind == Input::Kind::Release && input.button == 0 && !kiosk_;
  pressed_.reset();
  sendPointer(Event::Kind::Up, input);
  if (!click) return;
  const vec2 point = inView(input.position);
  panels_.select(session_.world(), point);
  const bool twice =
      Clock::now() - lastClickTime_ < 400ms && glm::distance(input.position, lastClick_.position) < kClickSlack;
  if (twice) doubleClick(point);
  lastClick_ = input;
  lastClickTime_ = twice ? Clock::time_point{} : Clock::now();
}

/// Pulls focus. On the thing that it was last pulled to, it frames that; but on a window it goes on pulling to and fro.
void Controls::doubleClick(vec2 point) {
  const World& world = session_.world();
  const Pick pick = world.pick(point);
  if (pick.kind == Pick::Kind::Button) return;
  const std::string thing = wholeThing(pick.node, world.scene(), world.layout());
  const bool again = std::exchange(focusedOn_, thing) == thing && world.camera().viewpoint().focus > 0;
  if (again && pick.kind != Pick::Kind::Nothing && !world.renderScene()->isWindow(pick.node)) {
    session_.send({.kind = Event::Kind::Look, .node = thing});
  } else {
    session_.send({.kind = Event::Kind::Focus, .amount = world.focusDistanceAt(point)});
  }
}

std::optional<Command> Controls::keyDown(const Input& input) {
  const std::string& key = input.key;
  if (input.control && key == "q") quitAsked_ = true;
  if (Gui::typing()) return std::nullopt;
  if (key == "b" && !input.control) {
    breathing_ = true;
    sendPointer(Event::Kind::Move, input);
    session_.send({.kind = Event::Kind::Breathe, .on = true});
  }
  if (kiosk_) return std::nullopt;
  if (input.control) {
    if (key == "s") return Command{Command::Kind::Save};
    if (key == "z" || key == "y") return Command{key == "y" || input.shift ? Command::Kind::Redo : Command::Kind::Undo};
    return std::nullopt;
  }
  if (key == "f12") return Command{Command::Kind::Still};
  if (key == "f11" || key == "escape") setFullscreen(key == "f11" && !window_.fullscreen());
  if (key == "tab") panelsShown_ = !panelsShown_;
  if (key == "space") session_.send({.kind = Event::Kind::Pause, .on = !session_.world().paused()});
  if (key == "left" || key == "right") {
    session_.send({.kind = Event::Kind::Pause, .on = true});
    session_.send({.kind = Event::Kind::Skip, .amount = (key == "left" ? -1.0F : 1.0F) / (input.shift ? 1.0F : 60.0F)});
  }
  if (key.size() == 1 && key >= "1" && key <= "4")
    session_.send({.kind = Event::Kind::Look, .node = kSavedViews.at(key[0] - '1')});
  return std::nullopt;
}

void Controls::showPointer() {
  const World& world = session_.world();
  const bool resting = !pressed_ && Clock::now() - lastMove_ > 3s;
  if (resting && !panelsShown_) return window_.setCursor(Cursor::Hidden);
  if (!pressed_ && (Gui::covers(last_.position) || Gui::editing())) return window_.setCursor(Cursor::Arrow);
  const Pick under = world.pick(inView(last_.position));
  const Pick& target = pressed_ ? world.pointer().held() : under;
  const bool strokes = target.gesture == Gesture::Stroke;
  if (strokes && under.gesture == Gesture::Stroke && !resting) Panels::drawBrush(world, under, last_.shift);
  window_.setCursor(strokes                             ? Cursor::Crosshair
                    : target.gesture == Gesture::Stir   ? Cursor::Stir
                    : target.kind == Pick::Kind::Button ? Cursor::Hand
                                                        : Cursor::Arrow);
}

}  // namespace glowroom
