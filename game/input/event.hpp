#pragma once

#include <cstddef>
#include <cstdint>
#include "game/input/pad_model.hpp"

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

/// On the usual pad X and Y are the left stick, U and V the right one, and Z and R the left and right triggers.
enum class Axis : std::uint8_t { X, Y, Z, R, U, V, HatX, HatY };

inline constexpr int kAxisCount = 8;
inline constexpr int kPadCount = 8;
inline constexpr int kPadButtonCount = 32;

enum class MouseButton : std::uint8_t { Left, Right, Middle };

// clang-format off
enum class EventKind : std::uint8_t {
    KeyDown, KeyUp, Text, FocusLost, Redraw, Closed,
    PadConnected, PadDisconnected, PadButtonDown, PadButtonUp, PadRestart, PadAxis,
    MouseMove, MouseDown, MouseUp, MouseWheel,
};
// clang-format on

/// What the window reports, free of the library that it came from.
struct Event {
    EventKind kind = EventKind::Redraw;
    Key key = Key::Unknown;
    bool alt = false;  ///< the three modifiers come with key and mouse events
    bool shift = false;
    bool control = false;
    char32_t text = 0;  ///< a printable code point

    int pad = 0;                      ///< a pad takes the lowest free index, and keeps it until it is unplugged
    const PadModel* model = nullptr;  ///< it lasts as long as the window
    int button = 0;
    Axis axis = Axis::X;
    float value = 0;  ///< of the axis, from -1 (left, up) to 1
    float rest = 0;   ///< where the axis lies untouched: 0 for a stick, -1 or 1 for a trigger or a pedal

    MouseButton mouseButton = MouseButton::Left;
    float x = 0;  ///< of the pointer, in pixels from the window's top left corner
    float y = 0;
    float wheel = 0;  ///< notches away from the user

    Key place = key;  ///< W, A, S and D by where an American keyboard has them; other keys by their labels

    bool pressed(Key which) const { return kind == EventKind::KeyDown && key == which; }
};

}  // namespace hairpin::input
