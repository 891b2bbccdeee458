#include "game/input/menu_reader.hpp"

#include <cmath>

#include "game/input/pad_control.hpp"

namespace hairpin::input {
namespace {

constexpr double kFirstRepeat = 0.38;
constexpr double kNextRepeat = 0.09;
/// Apart, so that a stick which trembles near either counts once.
constexpr float kLeanBegins = 0.6F;
constexpr float kLeanEnds = 0.35F;

std::optional<MenuKey> menuKeyOf(Key key) {
    switch (key) {
        case Key::Up:
        case Key::W: return MenuKey::Up;
        case Key::Down:
        case Key::S: return MenuKey::Down;
        case Key::Left:
        case Key::A: return MenuKey::Left;
        case Key::Right:
        case Key::D: return MenuKey::Right;
        case Key::Enter:
        case Key::Space: return MenuKey::Accept;
        case Key::Escape: return MenuKey::Back;
        default: return std::nullopt;
    }
}

std::optional<MenuKey> menuKeyOfButton(int button) {
    if (button == kPadA || button == kPadStart) return MenuKey::Accept;
    if (button == kPadB) return MenuKey::Back;
    return std::nullopt;
}

std::optional<MenuKey> menuKeyOf(Axis axis, float value) {
    if (axis == Axis::X || axis == Axis::HatX) return value < 0 ? MenuKey::Left : MenuKey::Right;
    if (axis == Axis::Y || axis == Axis::HatY) return value < 0 ? MenuKey::Up : MenuKey::Down;
    return std::nullopt;
}

}  // namespace

std::optional<MenuKey> MenuReader::handle(const Event& event) {
    switch (event.kind) {
        case EventKind::KeyDown: return press(menuKeyOf(event.place));
        case EventKind::KeyUp: release(menuKeyOf(event.place)); break;
        case EventKind::PadButtonDown: return press(menuKeyOfButton(event.button));
        case EventKind::PadAxis: return handleAxis(event);
        case EventKind::PadDisconnected:
        case EventKind::FocusLost: *this = {}; break;
        default: break;
    }
    return std::nullopt;
}

std::optional<MenuKey> MenuReader::handleAxis(const Event& event) {
    // A wheel's pedal may lie on a stick's axis.
    if (event.pad < 0 || event.pad >= kPadCount || event.rest != 0) return std::nullopt;
    std::optional<MenuKey>& leaning = leaning_[event.pad][static_cast<std::size_t>(event.axis)];
    const std::optional<MenuKey> towards = menuKeyOf(event.axis, event.value);
    if (towards == leaning && std::abs(event.value) > kLeanEnds) return std::nullopt;
    release(leaning);
    leaning = std::abs(event.value) > kLeanBegins ? towards : std::nullopt;
    return press(leaning);
}

std::optional<MenuKey> MenuReader::press(std::optional<MenuKey> key) {
    if (!key) return key;
    held_ = key == MenuKey::Accept || key == MenuKey::Back ? std::nullopt : key;
    untilRepeat_ = kFirstRepeat;
    return key;
}

void MenuReader::release(std::optional<MenuKey> key) {
    if (key == held_) held_.reset();
}

std::optional<MenuKey> MenuReader::update(double seconds) {
    if (!held_) return std::nullopt;
    untilRepeat_ -= seconds;
    if (untilRepeat_ > 0) return std::nullopt;
    untilRepeat_ = kNextRepeat;
    return held_;
}

}  // namespace hairpin::input
