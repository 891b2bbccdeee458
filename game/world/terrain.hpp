#pragma once

#include <array>
#include <vector>

#include "game/world/theme_schedule.hpp"

namespace hairpin::world {

/// The lie of the land on one side of a segment, in metres from the road's edge.
struct Bank {
    static constexpr float kNoWater = 500;

    float shore = kNoWater;
    float cliffHeight = 0;
    float cliffGap = 0;
};

/// Water, rock faces and the colour of the ground along a road: those of its sections, and those that the theme adds.
class Terrain {
public:
    Terrain(const road::Road& road, const ThemeSchedule& themes);

    /// `side` is negative for the left.
    const Bank& bank(int segment, double side) const { return land(segment).banks[side < 0 ? 0 : 1]; }
    gfx::Color ground(int segment) const { return land(segment).ground; }
    /// -1 or 1: the side for water and open views, which on a loop is the outside.
    int viewSide() const { return viewSide_; }
    /// Radians to the right since the start line, counting on through the laps.
    double headingAt(double distance) const;

private:
    struct Land {
        std::array<Bank, 2> banks;
        gfx::Color ground;
        float heading = 0;
    };
    const Land& land(int segment) const { return land_[road_->wrapIndex(segment)]; }
    void layOut(const road::Run& run, const themes::Theme& theme);
    void smooth();

    const road::Road* road_;
    std::vector<Land> land_;
    double lapTurn_ = 0;
    int viewSide_ = 1;
};

/// The recipe that a theme uses for a run.
const themes::RunRecipe& recipeFor(const road::Run& run, const themes::Theme& theme);

}  // namespace hairpin::world
