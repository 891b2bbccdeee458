#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "road/math/scalar.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// How far beyond the road's edge a car can go. Past it nothing is solid, so themes may put anything there.
inline constexpr double kRunOff = 8;
/// From the road's edge to a rail, a wall, a cliff or the foot of a hillside.
inline constexpr double kWallGap = 1.5;
/// From the road's edge to the water.
inline constexpr double kShoreGap = 5;

/// About a metre of road. Position, height and width are those of its start.
struct Segment {
    Vec2 position;
    double height = 0;
    double width = 0;
    double curvature = 0;     ///< eased, in 1/m; positive in a right-hand bend
    double rawCurvature = 0;  ///< before easing
    Surface surface = Surface::Asphalt;
    Structure structure = Structure::None;
    Edge left = Edge::Open;
    Edge right = Edge::Open;
    std::uint8_t lanes = 3;
    float bank = 0;             ///< metres that the surface falls for each metre to the right
    std::uint8_t oncoming = 0;  ///< as the track's

    /// `side` is negative for the left.
    Edge edge(double side) const { return side < 0 ? left : right; }
    bool walled(double side) const {
        return structure != Structure::None || (edge(side) != Edge::Open && edge(side) != Edge::Water);
    }
    /// How far beyond the road's edge a car can go on that side.
    double room(double side) const {
        if (walled(side)) return kWallGap;
        return edge(side) == Edge::Water ? kShoreGap : kRunOff;
    }
};

/// A stretch of roadside composed in one style.
struct Run {
    double from = 0;
    double to = 0;
    RunStyle style = RunStyle::Clearing;
    std::uint32_t pick = 0;  ///< a seed for the theme's own choices
};

enum class PropRole : std::uint8_t {
    RunProp,  ///< the tree, lamp or boulder of run number `index`
    Arch,     ///< spans the road in run number `index`
    Billboard,
    Chevron,  ///< stands outside a bend and points into it
    Board,    ///< `index` metres before a corner that needs the brakes
    Start,    ///< gantries, which span the road
    Checkpoint,
    Finish,
    Divider,   ///< the sign between the branches of a fork
    Authored,  ///< placed by the track's scenery rule number `index`
    Foot,      ///< the solid leg of an arch or gantry, which has no picture of its own
};

/// Something by the road whose place doesn't depend on the theme, so that a change of looks keeps records valid.
struct Prop {
    double distance = 0;
    double offset = 0;  ///< from the centreline, positive to the right
    double radius = 0;  ///< of what a car hits; 0 for nothing
    PropRole role = PropRole::RunProp;
    int index = 0;
};

/// Something on the road that changes how a car goes, as a box about its middle.
struct Item {
    double distance = 0;
    double offset = 0;
    double halfLength = 0;
    double halfWidth = 0;
    ItemKind kind = ItemKind::Token;
};

/// Where a route's road splits in two. The road goes on along one branch; the other is its mirror image, and is only
/// seen.
struct Fork {
    static constexpr int kApproach = 300;  ///< metres before the nose, over which the road doubles in width
    static constexpr int kBranch = 520;
    static constexpr int kBend = 260;  ///< the first part of a branch, which curves away
    static constexpr double kRadius = 170;
    static constexpr double kBranchWidth = 12;

    double nose = 0;  ///< the distance at which the branches part
    int side = 1;     ///< of the branch that this road takes: -1 for the left

    double end() const { return nose + kBranch; }
    bool onBranch(double distance) const { return distance >= nose && distance < end(); }
    /// At the nose the centreline steps this far to the right, from the middle of the wide road to that of the branch.
    double sidestep() const { return side * kBranchWidth / 2; }
    /// The offset of the other branch's centreline, as the fake curves draw it.
    double otherBranchAt(double distance) const {
        const double along = std::max(0.0, distance - nose);
        const double bent = std::min<double>(along, kBend);
        return -2 * sidestep() - side * bent * (2 * along - bent) / kRadius;
    }
};

/// What is built from a Track. Distances may lie outside 0..length(): a loop repeats, and an open road goes on
/// straight and level beyond its ends.
struct Road {
    bool closed = true;
    double segmentLength = 1;
    std::vector<Segment> segments;
    Vec2 endPosition;
    double endHeight = 0;
    std::vector<double> waypointDistances;  ///< of each point or bend as numbered in the file, and then of a loop's
                                            ///< or the last bend's end
    std::vector<double> checkpoints;        ///< ascending, without start and finish; they also end the timed sectors
    std::vector<Run> runs;                  ///< in order, covering the whole road
    std::vector<Prop> props;                ///< by distance, within 0..length()
    std::vector<Fork> forks;                ///< only on a route of joined stages
    std::uint64_t hash = 0;                 ///< of everything that affects driving
    std::vector<Item> items;                ///< by distance, within 0..length()
    bool ownBanking = false;                ///< its banking is not just what its curvature gives

    int count() const { return static_cast<int>(segments.size()); }
    double length() const { return segmentLength * count(); }

    /// The distance within the lap.
    double wrap(double distance) const {
        return closed ? distance - length() * std::floor(distance / length()) : distance;
    }
    /// The shortest way from one distance to another: negative if it lies behind.
    double gap(double from, double to) const {
        return closed ? wrap(to - from + length() / 2) - length() / 2 : to - from;
    }

    int indexAt(double distance) const { return static_cast<int>(std::floor(distance / segmentLength)); }
    int wrapIndex(int index) const {
        if (index >= 0 && index < count()) return index;
        return closed ? (index % count() + count()) % count() : std::clamp(index, 0, count() - 1);
    }
    const Segment& segment(int index) const { return segments[wrapIndex(index)]; }
    const Segment& segmentAt(double distance) const { return segment(indexAt(distance)); }

    double curvature(int index) const { return closed || wrapIndex(index) == index ? segment(index).curvature : 0; }
    /// The renderer's increment of dx.
    double curve(int index) const { return curvature(index) * segmentLength * segmentLength; }
    double height(int index) const { return !closed && index >= count() ? endHeight : segment(index).height; }
    Vec2 position(int index) const { return !closed && index >= count() ? endPosition : segment(index).position; }

    double curvatureAt(double distance) const { return curvature(indexAt(distance)); }
    double heightAt(double distance) const {
        const int index = indexAt(distance);
        return mix(height(index), height(index + 1), distance / segmentLength - index);
    }
    double slopeAt(double distance) const {
        const int index = indexAt(distance);
        return (height(index + 1) - height(index)) / segmentLength;
    }
    double bankAt(double distance) const {
        const int index = indexAt(distance);
        return mix<double>(segment(index).bank, segment(index + 1).bank, distance / segmentLength - index);
    }
    double widthAt(double distance) const {
        const int index = indexAt(distance);
        const Fork* fork = forkAt(distance);
        if (fork != nullptr && index + 1 == indexAt(fork->nose)) return segment(index).width;
        return mix(segment(index).width, segment(index + 1).width, distance / segmentLength - index);
    }
    Vec2 positionAt(double distance) const {
        const int index = indexAt(distance);
        return lerp(position(index), position(index + 1), distance / segmentLength - index);
    }
    /// How far the centreline steps to the right at the forks between two distances; negated if `to` is behind.
    double sidestepBetween(double from, double to) const {
        double step = 0;
        for (const Fork& fork : forks)
            step += fork.sidestep() * ((to >= fork.nose ? 1 : 0) - (from >= fork.nose ? 1 : 0));
        return step;
    }
    /// The fork whose approach or branches a distance is on, or null.
    const Fork* forkAt(double distance) const {
        for (const Fork& fork : forks) {
            if (distance >= fork.nose - Fork::kApproach && distance < fork.end()) return &fork;
        }
        return nullptr;
    }
    /// The number of a route's stage, from 0. A fork belongs to the stage before it.
    std::size_t stageAt(double distance) const {
        return std::count_if(forks.begin(), forks.end(), [=](const Fork& fork) { return distance >= fork.end(); });
    }
    /// The distance of a place counted in waypoints, such as 2.5.
    double distanceOfWaypoint(double waypoint) const;
};

}  // namespace hairpin::road
