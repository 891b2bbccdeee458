#pragma once

#include <memory>
#include <optional>

#include "game/gfx/draw_list.hpp"
#include "game/input/bindings.hpp"

namespace hairpin::platform {

struct Size {
    int width = 1280;
    int height = 720;
};

/// The least that a window can be dragged down to, unless it was asked for smaller.
inline constexpr Size kSmallestWindow{640, 360};

/// The game's window. Making one throws std::runtime_error, with a plain message, if there is no display.
class Window {
public:
    /// `size` is what it has whenever it is not fullscreen.
    explicit Window(Size size, bool fullscreen = false);
    ~Window();

    /// Of the picture.
    Size size() const;
    /// Without a GPU, this halves the picture each way and doubles its pixels.
    void setCoarse(bool coarse);
    std::optional<input::Event> nextEvent();
    input::MovementKeys movementKeys() const;
    void rumble(std::span<const input::Rumble, input::kPadCount> pads);
    void setIcon(gfx::Texture icon);
    void setFullscreen(bool fullscreen);
    void setVerticalSync(bool enabled);
    /// Without one there is no refresh to wait for.
    bool hasGpu() const;
    /// Draws the list and shows it.
    void present(const gfx::DrawList& list);
    /// The same, but through OpenGL even where that is slow.
    void presentThroughOpenGl(const gfx::DrawList& list);
    /// Waits until everything presented has really been drawn, for timing.
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Draws a list off screen, at the list's own size and with smooth edges. It needs a display just as a window does.
gfx::Texture photograph(const gfx::DrawList& list);

}  // namespace hairpin::platform
