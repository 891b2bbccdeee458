#include "game/input/controls.hpp"

#include <algorithm>

namespace hairpin::input {
namespace {

/// An analogue control counts as a switch from here on.
constexpr float kSwitchPoint = 0.5F;
/// The share of a stick's response that is squared, for finer steering near the centre.
constexpr double kSteeringCurve = 0.4;

}  // namespace

Controls::Controls(const Bindings& bindings, int seats)
    : bindings_(&bindings), seats_(std::clamp(seats, 1, kSeatCount)) {}

bool Controls::worksAction(Key key, Action action, int seat) const {
    const auto bound = [&](Key which, Action to) {
        const KeySet::Places keys = bindings_->keys(to, seat, seats_);
        return which != Key::Unknown && (keys[0] == which || keys[1] == which);
    };
    if (bound(key, action)) return true;
    // For a lone player either Shift will do, unless the right one has a job of its own.
    if (seats_ > 1 || key != Key::RightShift || !bound(Key::LeftShift, action)) return false;
    for (int other = 0; other < kActionCount; ++other) {
        if (bound(key, static_cast<Action>(other))) return false;
    }
    return true;
}

void Controls::handle(const Event& event) {
    switch (event.kind) {
        case EventKind::KeyDown:
        case EventKind::KeyUp: handleKey(event); break;
        case EventKind::PadButtonDown:
        case EventKind::PadButtonUp:
        case EventKind::PadAxis: handlePad(event); break;
        case EventKind::PadDisconnected:
            if (seated(event.pad)) pads_[event.pad] = {};
            break;
        // The release of a key goes to whichever window has the focus by then.
        case EventKind::FocusLost: *this = Controls(*bindings_, seats_); break;
        default: break;
    }
}

void Controls::handleKey(const Event& event) {
    keys_[static_cast<std::size_t>(event.key)] = event.kind == EventKind::KeyDown;
    if (event.kind != EventKind::KeyDown) return;
    for (int seat = 0; seat < seats_; ++seat) {
        for (int action = 0; action < kDrivingActionCount; ++action) {
            if (worksAction(event.key, static_cast<Action>(action), seat)) tapped_[seat].set(action);
        }
    }
}

void Controls::handlePad(const Event& event) {
    if (!seated(event.pad)) return;
    for (int action = 0; action < kActionCount; ++action) {
        for (int place = 0; place < kControlsPerAction; ++place) {
            const std::optional<float> now = bindings_->layoutOf(event.model).places[action][place].amount(event);
            if (!now) continue;
            pads_[event.pad].places[action][place] = *now;
            if (*now >= 1) tapped_[seatOf(event.pad)].set(action);
        }
    }
}

float Controls::amount(Action action, int seat) const {
    const KeySet::Places keys = bindings_->keys(action, seat, seats_);
    for (const Key key : {keys[0], keys[1], Key::RightShift}) {
        if (keys_[static_cast<std::size_t>(key)] && worksAction(key, action, seat)) return 1;
    }
    float most = 0;
    for (int pad = 0; seated(pad); ++pad) {
        if (seatOf(pad) == seat) most = std::max({most, pads_[pad][action][0], pads_[pad][action][1]});
    }
    return most;
}

sim::Input Controls::take(int seat) {
    if (seat < 0 || seat >= seats_) return {};
    const std::bitset<kActionCount> tapped = std::exchange(tapped_[seat], {});
    const auto level = [&](Action action) -> double {
        return tapped[static_cast<std::size_t>(action)] ? 1 : amount(action, seat);
    };
    const double steer = level(Action::Right) - level(Action::Left);
    return sim::Input({.steer = steer * (1 - kSteeringCurve + kSteeringCurve * std::abs(steer)),
                       .throttle = level(Action::Throttle),
                       .brake = level(Action::Brake),
                       .slide = level(Action::Slide) > kSwitchPoint,
                       .boost = level(Action::Boost) > kSwitchPoint});
}

bool Controls::held(Action action) const {
    for (int seat = 0; seat < seats_; ++seat) {
        if (held(action, seat)) return true;
    }
    return false;
}

bool Controls::held(Action action, int seat) const {
    return seat < seats_ && amount(action, seat) > kSwitchPoint;
}

std::optional<Action> Controls::pressed(const Event& event) const {
    if (event.kind == EventKind::PadRestart && seated(event.pad)) return Action::Restart;
    for (int index = 0; index < kActionCount; ++index) {
        const auto action = static_cast<Action>(index);
        for (int seat = 0; seat < seats_ && event.kind == EventKind::KeyDown; ++seat) {
            if (worksAction(event.key, action, seat)) return action;
        }
        for (int place = 0; place < kControlsPerAction && seated(event.pad) && action != Action::Restart; ++place) {
            const bool wasDown = pads_[event.pad][action][place] > kSwitchPoint;
            if (!wasDown && bindings_->layoutOf(event.model)[action][place].amount(event) > kSwitchPoint) return action;
        }
    }
    return std::nullopt;
}

}  // namespace hairpin::input
