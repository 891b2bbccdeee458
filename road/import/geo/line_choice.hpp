#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Picks one of a file's lines: the one that --feature names, or else the longest.
class LineChoice {
public:
    /// `plural` is what the messages call the things to choose from.
    LineChoice(std::optional<int> wanted, std::string_view plural) : wanted_(wanted), plural_(plural) {}

    /// Offers the next one, with no length if it holds no line. True if it is the choice so far.
    bool offer(std::optional<double> metres);

    /// False, with an error, if --feature names no line.
    bool check(Diagnostics& diagnostics) const;
    /// Warns if the choice was made for the user.
    void explain(const PointLine& chosen, Diagnostics& diagnostics) const;

private:
    std::optional<int> wanted_;
    std::string_view plural_;
    int offered_ = 0;
    int lines_ = 0;
    std::optional<int> chosen_;
    double metres_ = 0;
};

/// Adds up the length of a line that is given in degrees, point by point.
class GroundTape {
public:
    void extendTo(Vec2 degrees);
    /// Nothing until there are two points.
    std::optional<double> metres() const { return metres_; }
    /// The next point starts another part of the line.
    void lift() { last_.reset(); }

private:
    std::optional<Vec2> last_;
    std::optional<double> metres_;
};

}  // namespace hairpin::road
