#pragma once

#include "game/content/level.hpp"
#include "game/sim/race.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// Names the corner or the street that a car has just come to, and credits the data that a track was made from.
class PlaceHud {
public:
    /// The level must outlive it.
    explicit PlaceHud(const content::Level& level);

    /// The name that is on show for a car at a distance and a time; empty for none. Call it as the race goes on.
    std::string_view nameFor(double distance, double time);
    void draw(Canvas& canvas, const sim::Race& race, const sim::Car& car);

private:
    const content::Level* level_;
    std::vector<std::pair<double, std::string>> names_;  ///< by distance
    std::ptrdiff_t reached_ = 0;
    double reachedAt_ = 0;
};

}  // namespace hairpin::ui
