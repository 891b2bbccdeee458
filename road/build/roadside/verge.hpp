#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "road/build/road.hpp"
#include "road/build/stretch.hpp"

namespace hairpin::road {

inline constexpr std::array<double, 2> kBothSides{-1, 1};
/// In place of a side: above the middle of the road.
inline constexpr double kOverhead = 0;

/// The props placed so far, and where there is room for more. A side is -1 for the left, 1 for the right or kOverhead.
class Verge {
public:
    /// From the outset, water, quays, drops, hillsides, tunnels and bridges have no room, nor has the place where a
    /// car that misses a hard bend leaves the road.
    explicit Verge(const Road& road);

    const Road& road() const { return *road_; }

    bool hasRoom(double distance, double side) const;
    void reserve(Stretch stretch, double side);
    void reserveSegment(int index, double side);

    /// Stands `prop` at `gap` metres from the road's edge. Behind a wall it is no longer solid.
    void stand(Prop prop, double side, double gap);
    /// Puts `prop` across the road, with a foot on each side that no wall shields. A radius of 0 means no feet.
    void span(Prop prop, double footRadius);
    /// The same, but with feet only where there is room for them.
    void spanFairly(Prop prop, double footRadius);

    /// In order of distance.
    std::vector<Prop> finish() &&;

private:
    void standFoot(double distance, double side, double radius);

    const Road* road_;
    std::vector<std::uint8_t> reserved_;  ///< for each segment, a bit for each side
    std::vector<Prop> props_;
};

}  // namespace hairpin::road
