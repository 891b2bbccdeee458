#pragma once

#include <algorithm>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// The box of a racing car, which is what has to fit.
inline constexpr double kCarHalfLength = 2.2;
inline constexpr double kCarHalfWidth = 1.0;
/// The kerbs are this wide, just outside the road's width, and count as road.
inline constexpr double kKerbWidth = 0.9;

/// Offsets across the road, from left to right.
struct Band {
    double from = 0;
    double to = 0;

    /// How far an offset is outside it; 0 within.
    double miss(double offset) const { return std::max({from - offset, offset - to, 0.0}); }
};
/// In order, and apart from each other.
using Bands = std::vector<Band>;

Bands intersection(const Bands& a, const Bands& b);
/// Joins those that overlap.
Bands united(Bands bands);

/// Where the middle of a car can be, within `limits`, all along one segment, and be `clearance` from anything solid.
Bands gapsAt(const Road& road, int segment, Band limits, double clearance);

/// For each stretch where solid things leave a car no way through without leaving the road, the one that closes it.
std::vector<Prop> findBlockages(const Road& road, std::size_t most);

}  // namespace hairpin::road
