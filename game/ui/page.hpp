#pragma once

#include <initializer_list>
#include <string_view>

#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// The part of a page between its heading and its help line. On a very wide window it keeps to the middle.
gfx::Rect pageBody(const Canvas& canvas);

/// Darkens all that has been drawn so far, so that a page reads against it.
void dimBackdrop(Canvas& canvas, float strength = 0.6F);
/// Darkens the left of the picture, under a list, fading out towards `reach`.
void shadeLeft(Canvas& canvas, float reach);
/// The page's title at the top left, with a smaller `detail` after it.
void drawHeading(Canvas& canvas, std::string_view title, std::string_view detail = {});
/// One line under the body, usually the selected row's help.
void drawHelp(Canvas& canvas, std::string_view help);

struct KeyHint {
    std::string key;
    std::string_view action;
};
/// These keys are drawn as pairs of arrows.
inline constexpr const char* kUpDownKeys = "↑↓";
inline constexpr const char* kLeftRightKeys = "←→";

/// The bar along the bottom edge.
void drawKeyHints(Canvas& canvas, std::initializer_list<KeyHint> hints);
/// A key's name on its cap, from the middle of the cap's left edge. Returns its width.
float drawKeyCap(Canvas& canvas, gfx::Point left, std::string_view key);

/// A dark card with a coloured top edge.
void drawPanel(Canvas& canvas, gfx::Rect area, gfx::Color edge = kCool);
/// Draws an accented panel, and returns a function that centres a line on it, with the baseline `down` from its top.
inline auto drawTextCard(Canvas& canvas, gfx::Rect card) {
    drawPanel(canvas, card, kAccent);
    return [&canvas, card](std::string_view words, float down, float size, gfx::Color color) {
        canvas.text(words, {card.centre().x, card.top + down},
                    {.size = size, .color = color, .align = gfx::Align::Centre, .maxWidth = card.width - 20});
    };
}
/// A bar of leaning cells, of which a share is lit.
void drawMeter(Canvas& canvas, gfx::Rect bar, float share, gfx::Color lit, gfx::Color unlit);
/// An arrowhead whose tip is at centre + reach.
void drawArrow(Canvas& canvas, gfx::Point centre, gfx::Point reach, gfx::Color color);

/// From 0 to 1 as `progress` is, but quickly at first; it holds at both ends.
float easedOut(double progress);
/// Closes in on a target at the same pace whatever the frame rate. `rate` is per second.
float approach(float value, float target, float rate, double seconds);

}  // namespace hairpin::ui
