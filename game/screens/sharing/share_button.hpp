#pragma once

#include "game/input/event.hpp"
#include "game/screens/app.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::screens {

/// The way from a list to the page of sharing, at the right of the hint bar: Tab, a pad's Y, or a click.
class ShareButton {
public:
    bool pressedBy(const input::Event& event) const;
    /// After the other hints.
    void draw(ui::Canvas& canvas, const App& app);

private:
    gfx::Point corner_{1e9F, 1e9F};  ///< its top left in pixels; it reaches to the window's edges
};

}  // namespace hairpin::screens
