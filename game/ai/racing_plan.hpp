#pragma once

#include <vector>

#include "game/ai/detours.hpp"
#include "game/ai/passage.hpp"
#include "game/sim/race.hpp"
#include "road/build/ideal_line.hpp"

namespace hairpin::ai {

/// Beyond any car's.
inline constexpr double kAnySpeed = 1000;
/// No driver chooses to go slower: a car steers only while it rolls, and a queue that stopped could stay stopped.
inline constexpr double kCrawlingSpeed = 6;

/// Where to be and how fast, for one car on one road, worked out from its curvature and what stands on it.
class RacingPlan {
public:
    /// The road must outlive the plan. `sliding` is whether its driver usually power-slides the bends.
    RacingPlan(const road::Road& road, const sim::Handling& handling, bool sliding);

    /// The fastest from which the bends ahead can still be braked for. On a straight it is beyond any top speed.
    double speedAt(double distance) const { return speedAt(distance, sliding_ ? 1 : 0); }
    /// The same for a driver who counts on a share, 0 to 1, of what sliding adds.
    double speedAt(double distance, double slideShare) const {
        const int index = road_->wrapIndex(road_->indexAt(distance));
        return road::mix<double>(grippingSpeeds_[index], slidingSpeeds_[index], slideShare);
    }
    /// For a driver who follows a share of the ideal line, 0 to 1, but goes right out of the way for an item.
    double offsetAt(double distance, double lineShare = 1, bool seeksPads = true) const {
        const int index = road_->wrapIndex(road_->indexAt(distance));
        const double own = offsets_[index] * lineShare;
        return detours_.empty() || (detours_[index].forPad && !seeksPads)
                   ? own
                   : road::mix<double>(own, detours_[index].offset, detours_[index].weight);
    }

    const Passage& passage() const { return passage_; }

private:
    const road::Road* road_;
    bool sliding_;
    Passage passage_;
    std::vector<float> grippingSpeeds_;
    std::vector<float> slidingSpeeds_;
    std::vector<float> offsets_;
    std::vector<Detour> detours_;
};

}  // namespace hairpin::ai
