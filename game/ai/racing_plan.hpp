#pragma once

#include <vector>

#include "game/sim/race.hpp"

namespace hairpin::ai {

/// Where to be and how fast, for one car on one road, worked out from the road's curvature alone.
class RacingPlan {
public:
    /// The road must outlive the plan. `sliding` plans for a driver who power-slides the bends.
    RacingPlan(const road::Road& road, const sim::Handling& handling, bool sliding);

    /// The fastest from which the bends ahead can still be braked for. On a straight it is beyond any top speed.
    double speedAt(double distance) const { return speeds_[road_->wrapIndex(road_->indexAt(distance))]; }
    double offsetAt(double distance) const { return offsets_[road_->wrapIndex(road_->indexAt(distance))]; }

private:
    const road::Road* road_;
    std::vector<float> speeds_;
    std::vector<float> offsets_;
};

/// How far from the centreline a car can be with all its wheels clear of the grass.
double usableHalfWidth(const road::Road& road, double distance);

}  // namespace hairpin::ai
