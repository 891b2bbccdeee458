#pragma once

#include "game/sim/race.hpp"
#include "game/ui/canvas.hpp"
#include "game/ui/label.hpp"

namespace hairpin::ui {

/// Tells a driver, beside the car, how a start, a slide or a jump is going.
class FeatHud {
public:
    /// For each event of the driver's own car.
    void note(const sim::Event& event, const road::Road& road);
    void update(double seconds);
    void draw(Canvas& canvas, const sim::Race& race, const sim::Car& car) const;

private:
    void say(const Label& words, gfx::Color color);

    Label words_;
    gfx::Color color_;
    double age_ = 1e9;
    int tokensInRow_ = 0;
    double tokenAge_ = 1e9;
};

}  // namespace hairpin::ui
