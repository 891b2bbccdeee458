#include "road/spline/centreline.hpp"

#include <cmath>

namespace hairpin::road {

double Centreline::parameterAt(double distance) const {
    if (path_.closed) distance -= length() * std::floor(distance / length());
    return table_.parameterAt(path_, distance);
}

Pose Centreline::poseAt(double distance) const {
    const double u = parameterAt(distance);
    return {path_.point(u), path_.tangent(u)};
}

}  // namespace hairpin::road
