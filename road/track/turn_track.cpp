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
        if (bend.angle) bend.angle = std::abs(*bend.angle);
    }
    for (Section& section : track.sections) std::swap(section.left, section.right);
    const auto otherSide = [](Side side) {
        return side == Side::Left ? Side::Right : side == Side::Right ? Side::Left : side;
    };
    for (SceneryRule& rule : track.scenery) rule.side = otherSide(rule.side);
    for (Area& area : track.areas) area.side = otherSide(area.side);
    for (Building& building : track.buildings) building.offset = -building.offset;
    for (LandSurvey& land : track.land)
        land = {land.at, land.right, land.rightMid, land.rightFar, land.left, land.leftMid, land.leftFar, land.source};
    for (ItemRule& rule : track.items) negate(rule.offset);
}

/// A bend turns by a third of its `enter` and half of its `leave`, so to swap the two would change its angle.
void reverseBend(Bend& bend) {
    constexpr double kStepsPerMetre = 1e3;
    const auto tidy = [](double metres) { return std::round(metres * kStepsPerMetre) / kStepsPerMetre; };
    bend.rise = -bend.rise;
    if (bend.radius == 0 || bend.enter + bend.leave == 0) return std::swap(bend.enter, bend.leave);
    const double length = bend.length();
    const double turn = (bend.enter / 3 + bend.held() + bend.leave / 2) / bend.radius;
    const double enter = bend.leave * 3 / 4;
    const double leave = bend.enter * 4 / 3;
    const double fit = std::min(1.0, length / (enter + leave));
    bend.enter = tidy(enter * fit);
    bend.leave = tidy(leave * fit);
    bend.hold = std::max(0.0, tidy(length - bend.enter - bend.leave));
    if (fit < 1) bend.radius = tidy((bend.enter / 3 + bend.hold + bend.leave / 2) / turn);
    if (bend.held() < 0) bend.angle.reset();
    if (bend.angle) bend.hold = 0;
}

/// A straight is marked at its start, which becomes its end.
void markStraightsAtTheirEnds(Track& track) {
    const std::size_t stride = track.spline == SplineKind::Bezier ? 3 : 1;
    const std::vector<Waypoint> before = track.points;
    for (Waypoint& point : track.points) point.straight = false;
    for (std::size_t i = 0; i < before.size(); i += stride) {
        if (before[i].straight && (track.closed || i + stride < before.size()))
            track.points[(i + stride) % before.size()].straight = true;
    }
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
    markStraightsAtTheirEnds(track);
    std::reverse(track.points.begin(), track.points.end());
    std::reverse(track.bends.begin(), track.bends.end());
    std::ranges::for_each(track.bends, reverseBend);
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
