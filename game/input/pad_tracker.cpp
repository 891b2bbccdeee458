#include "game/input/pad_tracker.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::input {
namespace {

/// Smaller movements are a stick's noise, and would keep a still screen awake.
constexpr float kSmallestMovement = 0.01F;

bool alwaysCentres(Axis axis) {
    return axis == Axis::X || axis == Axis::HatX || axis == Axis::HatY;
}

}  // namespace

void PadTracker::report(int device, const std::optional<PadReading>& reading) {
    std::optional<Pad>& pad = devices_.at(device);
    if (pad && reading) {
        compare(*pad, *reading);
    } else if (reading) {
        pad = connect(*reading);
    } else if (pad) {
        events_.push_back({.kind = EventKind::PadDisconnected, .pad = pad->index});
        pad.reset();
    }
}

PadTracker::Pad PadTracker::connect(const PadReading& reading) {
    Pad pad{.last = reading};
    const auto hasIndex = [&](const std::optional<Pad>& other) { return other && other->index == pad.index; };
    while (std::any_of(devices_.begin(), devices_.end(), hasIndex)) ++pad.index;
    for (int axis = 0; axis < kAxisCount; ++axis) {
        if (!alwaysCentres(static_cast<Axis>(axis))) pad.rest[axis] = std::round(reading.axes[axis]);
    }
    events_.push_back({.kind = EventKind::PadConnected, .pad = pad.index});
    return pad;
}

void PadTracker::compare(Pad& pad, const PadReading& reading) {
    for (int button = 0; button < kPadButtonCount; ++button) {
        if (reading.buttons[button] == pad.last.buttons[button]) continue;
        const EventKind kind = reading.buttons[button] ? EventKind::PadButtonDown : EventKind::PadButtonUp;
        events_.push_back({.kind = kind, .pad = pad.index, .button = button});
    }
    pad.last.buttons = reading.buttons;
    for (int axis = 0; axis < kAxisCount; ++axis) {
        const float value = reading.axes[axis];
        if (std::abs(value - pad.last.axes[axis]) < kSmallestMovement) continue;
        pad.last.axes[axis] = value;
        events_.push_back({.kind = EventKind::PadAxis,
                           .pad = pad.index,
                           .axis = static_cast<Axis>(axis),
                           .value = value,
                           .rest = pad.rest[axis]});
    }
}

std::optional<Event> PadTracker::nextEvent() {
    if (events_.empty()) return std::nullopt;
    const Event event = events_.front();
    events_.pop_front();
    return event;
}

}  // namespace hairpin::input
