#pragma once

#include <cstdint>

namespace hairpin::input {

// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Pad0, Pad1, Pad2, Pad3, Pad4, Pad5, Pad6, Pad7, Pad8, Pad9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Left, Right, Up, Down, Space, Enter, Escape, Backspace, Tab, Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    Comma, Period, Slash, Semicolon, Quote, LeftBracket, RightBracket, Minus, Equals,
    Unknown,
};
// clang-format on

inline constexpr std::size_t kKeyCount = static_cast<std::size_t>(Key::Unknown) + 1;

enum class EventKind : std::uint8_t { KeyDown, KeyUp, FocusLost, Redraw, Closed };

/// What the window reports, free of the library that it came from.
struct Event {
    EventKind kind = EventKind::Redraw;
    Key key = Key::Unknown;
    bool alt = false;

    bool pressed(Key which) const { return kind == EventKind::KeyDown && key == which; }
};

}  // namespace hairpin::input
