#include "game/input/key_names.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace hairpin::input {
namespace {

// clang-format off
/// In the order of Key.
constexpr auto kKeyNames = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down", "Space", "Enter", "Esc", "Backspace", "Tab", "Insert", "Delete", "Home", "End",
    "Page Up", "Page Down", "Shift", "Right Shift", "Ctrl", "Right Ctrl", "Alt", "Right Alt",
    "Comma", "Period", "Slash", "Semicolon", "Quote", "[", "]", "Minus", "Equals", ""});
// clang-format on
static_assert(kKeyNames.size() == kKeyCount);

}  // namespace

std::string_view keyName(Key key) {
    return kKeyNames.at(static_cast<std::size_t>(key));
}

std::optional<Key> keyNamed(std::string_view name) {
    const auto sameLetter = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    for (std::size_t key = 0; key + 1 < kKeyCount; ++key) {
        const std::string_view known = kKeyNames[key];
        if (std::equal(name.begin(), name.end(), known.begin(), known.end(), sameLetter)) return static_cast<Key>(key);
    }
    return std::nullopt;
}

}  // namespace hairpin::input
