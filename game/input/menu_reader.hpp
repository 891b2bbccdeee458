#pragma once

#include <array>
#include <optional>

#include "game/input/event.hpp"

namespace hairpin::input {

/// Point selects what the mouse is over.
enum class MenuKey : std::uint8_t { Up, Down, Left, Right, Accept, Back, Point };

/// Reads menu keys from the keyboard and from any pad. They cannot be rebound, so nobody is ever locked out.
class MenuReader {
public:
    std::optional<MenuKey> handle(const Event& event);
    /// A direction that is held comes again and again.
    std::optional<MenuKey> update(double seconds);
    /// Stops repeating. Call it when another screen is to get the events, and with them the release.
    void reset() { held_.reset(); }

private:
    std::optional<MenuKey> press(std::optional<MenuKey> key);
    void release(std::optional<MenuKey> key);
    std::optional<MenuKey> handleAxis(const Event& event);

    std::optional<MenuKey> held_;
    double untilRepeat_ = 0;
    std::array<std::array<std::optional<MenuKey>, kAxisCount>, kPadCount> leaning_{};
};

}  // namespace hairpin::input
