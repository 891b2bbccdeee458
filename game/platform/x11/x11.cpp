#ifdef HAIRPIN_X11

#include "game/platform/x11/x11.hpp"

#include <algorithm>

// Last, and in a folder of its own, because it defines macros with everyday names, such as None and Status.
#include <X11/XKBlib.h>
#include <X11/Xutil.h>

namespace hairpin::platform::x11 {
namespace {

Display* connection() {
    // Kept open: an X server whose last client leaves resets itself, and refuses the next one meanwhile.
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// As SFML 2.5 names it: by the first layout in which it has a Latin label.
input::Key keyAt(KeyCode code) {
    for (int group = 0; group < XkbNumKbdGroups; ++group) {
        const char* name = XKeysymToString(XkbKeycodeToKeysym(connection(), code, group, 0));
        if (const auto key = input::keyNamed(name != nullptr ? name : "")) return *key;
    }
    return input::Key::Unknown;
}

}  // namespace

bool canConnect() {
    return connection() != nullptr;
}

void setMinimumSize(sf::WindowHandle window, int width, int height) {
    XSizeHints hints{};
    long given = 0;
    XGetWMNormalHints(connection(), window, &hints, &given);
    hints.flags |= PMinSize;
    hints.min_width = width;
    hints.min_height = height;

    XSetWMNormalHints(connection(), window, &hints);
    XSync(connection(), False);
}

input::MovementKeys movementKeys() {
    constexpr std::array<KeyCode, 4> kCodes{25, 38, 39, 40};
    input::MovementKeys keys{};
    std::ranges::transform(kCodes, keys.begin(), keyAt);
    return keys;
}

}  // namespace hairpin::platform::x11

#endif
