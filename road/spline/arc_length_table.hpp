#pragma once

#include <vector>

#include "road/spline/path.hpp"

namespace hairpin::road {

/// Cumulative distance along a path, sampled more often on longer pieces. Every call takes the path that the table was
/// made from; Centreline keeps the two together.
class ArcLengthTable {
public:
    explicit ArcLengthTable(const Path& path);

    double length() const { return samples_.back().distance; }
    /// Both hold their argument to the path's ends.
    double distanceAt(const Path& path, double u) const;
    double parameterAt(const Path& path, double distance) const;

private:
    struct Sample {
        double u = 0;
        double distance = 0;
    };

    std::vector<Sample> samples_;
};

}  // namespace hairpin::road
