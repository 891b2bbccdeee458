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

/// Linux gives made-up values until a device first reports, and then several axes leap at once.
bool leaps(const PadReading& from, const PadReading& to) {
    constexpr float kLeap = 0.9F;
    int leaping = 0;
    for (int axis = 0; axis < kAxisCount; ++axis) {
        const float value = to.axes[axis];
        const bool couldRest = std::abs(value - std::round(value)) < 1 - kLeap;
        if (!alwaysCentres(static_cast<Axis>(axis)) && couldRest && std::abs(value - from.axes[axis]) > kLeap)
            ++leaping;
    }
    return leaping > 1;
}

}  // namespace

void PadTracker::Pad::takeAsAtRest(const PadReading& reading) {
    const bool recognised = reading.model != nullptr && reading.model->recognised();
    for (int axis = 0; axis < kAxisCount; ++axis) {
        const auto which = static_cast<Axis>(axis);
        if (alwaysCentres(which)) continue;
        last.axes[axis] = reading.axes[axis];
        rest[axis] = !recognised ? std::round(reading.axes[axis]) : which == Axis::Z || which == Axis::R ? -1.0F : 0.0F;
    }
}

void PadTracker::report(int device, const std::optional<PadReading>& reading) {
    std::optional<Pad>& pad = devices_.at(device);
    if (pad && reading) {
        compare(*pad, *reading);
    } else if (reading) {
        pad = connect(*reading);
    } else if (pad) {
        events_.push_back({.kind = EventKind::PadDisconnected, .pad = pad->index, .model = pad->last.model});
        pad.reset();
    }
}

PadTracker::Pad PadTracker::connect(const PadReading& reading) {
    Pad pad{.last = reading};
    const auto hasIndex = [&](const std::optional<Pad>& other) { return other && other->index == pad.index; };
    while (std::any_of(devices_.begin(), devices_.end(), hasIndex)) ++pad.index;
    pad.takeAsAtRest(reading);
    events_.push_back({.kind = EventKind::PadConnected, .pad = pad.index, .model = reading.model});
    return pad;
}

void PadTracker::compare(Pad& pad, const PadReading& reading) {
    for (int button = 0; button < kPadButtonCount; ++button) {
        if (reading.buttons[button] == pad.last.buttons[button]) continue;
        const EventKind kind = reading.buttons[button] ? EventKind::PadButtonDown : EventKind::PadButtonUp;
        events_.push_back({.kind = kind, .pad = pad.index, .model = reading.model, .button = button});
    }
    pad.last.buttons = reading.buttons;
    const bool recognised = reading.model != nullptr && reading.model->recognised();
    if (!recognised && !pad.hasMoved && leaps(pad.last, reading)) pad.takeAsAtRest(reading);
    for (int axis = 0; axis < kAxisCount; ++axis) {
        const float value = reading.axes[axis];
        if (std::abs(value - pad.last.axes[axis]) < kSmallestMovement) continue;
        pad.last.axes[axis] = value;
        pad.hasMoved = true;
        events_.push_back({.kind = EventKind::PadAxis,
                           .pad = pad.index,
                           .model = reading.model,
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
