#pragma once

#include "game/modes/rules.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/label.hpp"

namespace hairpin::ui {

/// The seconds left, at the top in the middle.
void drawClock(Canvas& canvas, const modes::Tally& state);

/// The score, and what each pass has earned.
class TallyHud {
public:
    /// Call after each tick.
    void note(const modes::Tally& state);
    void update(double seconds) { passAge_ += seconds; }
    /// The score goes at the top left, from `top` down; returns where it ends.
    float draw(Canvas& canvas, const modes::Tally& state, float left, float top) const;

private:
    Label pass_;
    bool closePass_ = false;
    double passAge_ = 1e9;
};

}  // namespace hairpin::ui
