#pragma once

#include <optional>
#include <vector>

#include "road/spline/cubic.hpp"

namespace hairpin::road {

struct Knot {
    double distance = 0;
    double value = 0;
};

/// A height or width along the road: smooth, through every knot, and never beyond the two knots on either side.
/// Without a lap it levels out at its first and last knots and stays there; without knots it is 0.
class MonotoneCurve {
public:
    /// The knots may be in any order; of several at one distance, the first counts. A loop passes its length as `lap`.
    MonotoneCurve(std::vector<Knot> knots, std::optional<double> lap);

    /// On a loop, for a distance from 0 to the lap's length.
    double at(double distance) const;

private:
    std::vector<Knot> knots_;
    std::vector<Cubic<double>> pieces_;  ///< from each knot to the next
};

}  // namespace hairpin::road
