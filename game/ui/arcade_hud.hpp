#pragma once

#include "game/modes/arcade.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/label.hpp"

namespace hairpin::ui {

/// The clock, the score, and what each pass has earned.
class ArcadeHud {
public:
    /// Call after each tick.
    void note(const modes::ArcadeState& state);
    void update(double seconds) { passAge_ += seconds; }
    /// The score goes at the top left, from `top` down; returns where it ends.
    float draw(Canvas& canvas, const modes::ArcadeState& state, float left, float top) const;

private:
    Label pass_;
    bool closePass_ = false;
    double passAge_ = 1e9;
};

}  // namespace hairpin::ui
