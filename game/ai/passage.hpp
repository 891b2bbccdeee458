#pragma once

#include <optional>
#include <vector>

#include "game/sim/race.hpp"
#include "road/check/gaps.hpp"

namespace hairpin::ai {

/// The ways past the solid things that stand on a road. Before each one it narrows like a funnel, so a driver who
/// only ever keeps within the nearest opening is led round in good time.
class Passage {
public:
    /// The road must outlive it.
    explicit Passage(const road::Road& road);

    /// Where a car may aim, to be in its opening all through the next `metres`. Nothing if the road is clear.
    std::optional<road::Band> openingAhead(const sim::Body& car, double metres) const;
    /// The metres across for each metre along that a car may have to move on a segment; 0 if the road is clear.
    double swerveAt(int segment) const { return ways_.empty() || way(segment).open.empty() ? 0 : way(segment).swerve; }

private:
    static constexpr double kGentlestSwerve = 0.04;

    struct Way {
        road::Bands gaps;  ///< between what stands here; none if nothing does, or if there is no way round
        road::Bands open;  ///< from which the gaps ahead can be reached too; none if that is all of the road
        double swerve = kGentlestSwerve;
    };

    const Way& way(int segment) const { return ways_[road_->wrapIndex(segment)]; }
    Way& way(int segment) { return ways_[road_->wrapIndex(segment)]; }
    /// Works out a segment's openings from those of the next. False if none of its gaps leads there.
    bool leadUpToNext(int segment);

    const road::Road* road_;
    std::vector<Way> ways_;  ///< for each segment; none on a road that is clear throughout
};

}  // namespace hairpin::ai
