#include "road/track/turn_track.hpp"

#include <algorithm>
#include <cmath>

#include "road/track/track_keys.hpp"

namespace hairpin::road {
namespace {

void negate(std::optional<double>& value) {
    if (value) value = -*value;
}

void swapSides(Track& track) {
    for (Waypoint& point : track.points) negate(point.bank);
    for (Bend& bend : track.bends) {
        bend.radius = -bend.radius;
        negate(bend.bank);
    }
    for (Section& section : track.sections) std::swap(section.left, section.right);
    for (SceneryRule& rule : track.scenery) {
        if (rule.side == Side::Left || rule.side == Side::Right)
            rule.side = rule.side == Side::Left ? Side::Right : Side::Left;
    }
    for (ItemRule& rule : track.items) negate(rule.offset);
}

/// `end` is the place at which the road ends, and `highest` the highest that may be written.
void reversePlacesOf(Track& track, double end, double highest) {
    constexpr double kStepsPerPlace = 1e6;
    const auto turned = [=](double place) {
        // One beyond the road stays as it was written, for the message about it.
        return place > highest ? place : std::max(0.0, std::round((end - place) * kStepsPerPlace) / kStepsPerPlace);
    };
    forEachPlacedList([&](auto member, const TrackList&) {
        for (auto& entry : track.*member) {
            if constexpr (requires { entry.range; }) {
                entry.range = {turned(entry.range.to), turned(entry.range.from)};
            } else {
                entry.at = turned(entry.at);
            }
        }
    });
    std::reverse(track.checkpoints.begin(), track.checkpoints.end());
}

}  // namespace

void reverseTrack(Track& track) {
    std::reverse(track.points.begin(), track.points.end());
    std::reverse(track.bends.begin(), track.bends.end());
    for (Bend& bend : track.bends) {
        std::swap(bend.enter, bend.leave);
        bend.rise = -bend.rise;
    }
    const auto count = static_cast<double>(track.points.size() + track.bends.size());
    // A Bézier loop may end by repeating its first anchor.
    const bool endsAtLastPoint =
        !track.points.empty() &&
        (!track.closed || (track.spline == SplineKind::Bezier && track.points.size() % 3 == 1));
    if (!endsAtLastPoint && !track.points.empty())
        std::rotate(track.points.begin(), track.points.end() - 1, track.points.end());
    const double end = endsAtLastPoint ? count - 1 : count;
    reversePlacesOf(track, end, track.closed ? count : end);
    swapSides(track);
}

void mirrorTrack(Track& track) {
    for (Waypoint& point : track.points) point.position.x = -point.position.x;
    swapSides(track);
}

}  // namespace hairpin::road
