#pragma once

#include "game/modes/contest.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/label.hpp"

namespace hairpin::ui {

/// The seconds left, at the top in the middle.
void drawClock(Canvas& canvas, const modes::Tally& state);

/// There too: a duel as a tug of war.
void drawLead(Canvas& canvas, const modes::Contest& contest);
/// Under the clock, if the car is the next to be eliminated.
void drawDanger(Canvas& canvas, const modes::Contest& contest, int car);

/// The score, and what each pass has earned.
class TallyHud {
public:
    /// Call after each tick.
    void note(const modes::Tally& state);
    void update(double seconds) { passAge_ += seconds; }
    /// The score goes at the top left, from `top` down; returns where it ends.
    float draw(Canvas& canvas, const modes::Tally& state, std::string_view counted, float left, float top) const;

private:
    Label pass_;
    gfx::Color passColor_;
    double passAge_ = 1e9;
};

}  // namespace hairpin::ui
