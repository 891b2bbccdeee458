#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/input/menu_reader.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

struct MenuRow {
    std::string label;
    std::string value;  ///< at the right; between arrows if it can be adjusted
    std::string help;   ///< for the page to show while the row is selected
    std::function<void()> onAccept;
    /// Given -1 for left and 1 for right. Without onAccept, accepting a row that has no slider adjusts it rightwards.
    std::function<void(int direction)> onAdjust;
    std::optional<float> slider;  ///< how full a bar is, from 0 to 1
    bool enabled = true;          ///< a disabled row can be selected, so that its help can say why
    /// Draws in a square before the label, in the label's colour.
    std::function<void(Canvas&, gfx::Rect square, gfx::Color ink)> drawIcon;
    std::optional<gfx::Color> badge;  ///< a disc before the value, as for a medal
};

enum class MenuOutcome : std::uint8_t { Nothing, Moved, Accepted, Adjusted, Refused, Back };

/// A column of rows with a gliding highlight, which scrolls when it is longer than its area.
class Menu {
public:
    /// Keeps the selection where it was. A row's own callback may call it.
    void setRows(std::vector<MenuRow> rows);
    const std::vector<MenuRow>& rows() const { return rows_; }
    MenuRow& row(std::size_t index) { return rows_[index]; }

    std::size_t selected() const { return selected_; }
    /// Jumps there, without gliding.
    void select(std::size_t index);
    /// The selected row's.
    std::string_view help() const;

    /// Moves the selection, which wraps, or calls the selected row.
    MenuOutcome handle(input::MenuKey key);
    /// Notes the row that was last drawn at a pixel, for MenuKey::Point. Returns the key that a click there stands for,
    /// or nothing if there is no row.
    std::optional<input::MenuKey> point(gfx::Point pixel);
    /// In pixels; empty if it has never been drawn.
    gfx::Rect drawnArea() const { return drawnArea_; }
    void update(double seconds);
    /// Rows are laid from the top of the area, as many as fit.
    void draw(Canvas& canvas, gfx::Rect area);

    float rowHeight = 52;  ///< from one row to the next; the lettering is sized to suit
    bool focused = true;   ///< false shrinks the highlight to a mark, for a page whose keys are going elsewhere

private:
    MenuOutcome adjust(int direction);
    MenuOutcome accept();
    void scrollToSelection(std::size_t visible);

    std::vector<MenuRow> rows_;
    std::size_t selected_ = 0;
    std::size_t firstVisible_ = 0;
    float highlight_ = 0;  ///< the row that the highlight has glided to
    float nudge_ = 0;      ///< dies away after an adjustment, whose sign it has
    double age_ = 0;
    std::size_t pointed_ = 0;
    bool followsPointer_ = false;
    gfx::Rect drawnArea_;
    std::vector<float> valueLefts_;  ///< of each row as drawn, in pixels
};

/// One step from `index` among `count` choices, wrapping at the ends.
constexpr int cycled(int index, int direction, int count) {
    return ((index + direction) % count + count) % count;
}

}  // namespace hairpin::ui
