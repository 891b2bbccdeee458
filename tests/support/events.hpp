#pragma once

#include "game/input/event.hpp"

namespace hairpin::testing {

inline input::Event keyDown(input::Key key) {
    return {input::EventKind::KeyDown, key};
}
inline input::Event keyUp(input::Key key) {
    return {input::EventKind::KeyUp, key};
}
inline input::Event buttonDown(int button, int pad = 0) {
    return {.kind = input::EventKind::PadButtonDown, .pad = pad, .button = button};
}
inline input::Event buttonUp(int button, int pad = 0) {
    return {.kind = input::EventKind::PadButtonUp, .pad = pad, .button = button};
}
inline input::Event stickAt(input::Axis axis, float value, int pad = 0) {
    return {.kind = input::EventKind::PadAxis, .pad = pad, .axis = axis, .value = value};
}
/// An axis that rests at -1.
inline input::Event triggerAt(input::Axis axis, float value) {
    return {.kind = input::EventKind::PadAxis, .axis = axis, .value = value, .rest = -1};
}

}  // namespace hairpin::testing
