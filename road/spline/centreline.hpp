#pragma once

#include <utility>

#include "road/spline/arc_length_table.hpp"
#include "road/spline/path.hpp"

namespace hairpin::road {

struct Pose {
    Vec2 position;
    Vec2 tangent;
};

/// A path addressed by distance. A loop repeats; an open line stops at its ends.
class Centreline {
public:
    explicit Centreline(Path path) : path_(std::move(path)), table_(path_) {}

    const Path& path() const { return path_; }
    double length() const { return table_.length(); }

    double distanceAt(double u) const { return table_.distanceAt(path_, u); }
    double parameterAt(double distance) const;
    Pose poseAt(double distance) const;

private:
    Path path_;
    ArcLengthTable table_;
};

}  // namespace hairpin::road
