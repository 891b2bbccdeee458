#pragma once

#include <memory>
#include <vector>

#include "game/world/atmosphere.hpp"
#include "road/build/road.hpp"

namespace hairpin::world {

/// The theme at each distance along a road: one for a track, and one for each stage of a tour's route.
class ThemeSchedule {
public:
    /// One theme giving way to the next; both are the same outside a fork.
    struct Change {
        std::size_t from = 0;
        std::size_t to = 0;
        float share = 0;
    };

    /// The road must outlive it.
    ThemeSchedule(const road::Road& road, std::vector<std::shared_ptr<const themes::Theme>> themes)
        : road_(&road), themes_(std::move(themes)) {
        for (const auto& theme : themes_) atmospheres_.emplace_back(*theme);
    }

    const themes::Theme& ofStage(std::size_t stage) const { return *themes_[stage]; }
    const std::vector<std::shared_ptr<const themes::Theme>>& all() const { return themes_; }
    const themes::Theme& at(double distance) const { return ofStage(road_->stageAt(distance)); }

    /// It begins well after the nose, where the route is still undecided, and is over when the next stage starts.
    Change changeAt(double distance) const {
        const std::size_t stage = road_->stageAt(distance);
        const road::Fork* fork = road_->forkAt(distance);
        const double share = fork != nullptr ? road::ramp(distance, fork->nose + 120, fork->end()) : 0;
        return {stage, share > 0 ? stage + 1 : stage, static_cast<float>(road::smoothstep(share))};
    }
    Atmosphere airAt(double distance) const {
        const Change change = changeAt(distance);
        return change.share > 0 ? atmospheres_[change.from].blended(atmospheres_[change.to], change.share)
                                : atmospheres_[change.from];
    }

private:
    const road::Road* road_;
    std::vector<std::shared_ptr<const themes::Theme>> themes_;
    std::vector<Atmosphere> atmospheres_;
};

}  // namespace hairpin::world
