#pragma once

#include "game/screens/options/options_page.hpp"

namespace hairpin::screens {

/// The player's name, typed on the keyboard or picked letter by letter from a grid.
class NamePage : public OptionsPage {
public:
    NamePage(App& owner, Background background);

private:
    bool intercept(const input::Event& event) override;
    ui::MenuOutcome answer(input::MenuKey key) override;
    std::vector<ui::MenuRow> rows() override { return {}; }
    std::optional<input::MenuKey> point(gfx::Point pixel) override;
    void drawPage(ui::Canvas& canvas) override;

    /// Each of these says whether it could.
    bool pick();
    bool type(char32_t character);
    bool rubOut();
    bool finish();
    void drawCell(ui::Canvas& canvas, gfx::Rect box, int row, int column) const;

    std::u32string name_;
    int row_;
    int column_;
    gfx::Rect gridInPixels_;
    bool capitals_ = true;
};

}  // namespace hairpin::screens
