#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// The road unrolled along a straight depth axis, with each bend turned into a growing sideways shift.
/// The shift and its rate are zero at the origin, which is the car and not the camera: the road under the car is then
/// drawn where the physics has it.
class FakeCurves {
public:
    /// Sums the curve values from `behind` metres before the origin to `ahead` metres after it. The road must outlive
    /// the sums. `lean` is added to the rate throughout, which turns the view about the origin.
    void accumulate(const Road& road, double origin, double behind, double ahead, double lean = 0);

    /// Metres to the right, at a distance along the road within the summed range.
    double shiftAt(double distance) const;
    /// Metres to the right for each metre forwards.
    double rateAt(double distance) const;

private:
    struct Boundary {
        double x = 0;
        double dx = 0;
        double curve = 0;  ///< of the segment that starts here
    };
    struct Place {
        Boundary start;
        double fraction = 0;
    };
    Place locate(double distance) const;

    const Road* road_ = nullptr;
    double origin_ = 0;
    std::vector<Boundary> boundaries_;
    int firstIndex_ = 0;
    double segmentLength_ = 1;
};

}  // namespace hairpin::road
