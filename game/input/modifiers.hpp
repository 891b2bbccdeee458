#pragma once

#include "game/input/event.hpp"

namespace hairpin::input {

/// Follows Shift, Control and Alt, because the window's mouse events come without them.
class Modifiers {
public:
    /// Every event must pass through here. Those of the mouse come back with the modifiers set.
    Event stamp(Event event) {
        if (event.kind == EventKind::FocusLost) *this = {};
        if (event.kind == EventKind::KeyDown || event.kind == EventKind::KeyUp) {
            const auto after = [&](Key left, Key right, bool before) {
                return event.key == left || event.key == right ? event.kind == EventKind::KeyDown : before;
            };
            alt_ = after(Key::LeftAlt, Key::RightAlt, event.alt);
            shift_ = after(Key::LeftShift, Key::RightShift, event.shift);
            control_ = after(Key::LeftControl, Key::RightControl, event.control);
        } else if (event.kind >= EventKind::MouseMove) {
            event.alt = alt_;
            event.shift = shift_;
            event.control = control_;
        }
        return event;
    }

private:
    bool alt_ = false;
    bool shift_ = false;
    bool control_ = false;
};

}  // namespace hairpin::input
