#pragma once

#include <cmath>

#include "road/math/vec2.hpp"

/// Numbers end up in a file that people read, so they get no more digits than they need.
namespace hairpin::editor::model {

inline constexpr double kCentimetres = 1e2;
inline constexpr double kMillimetres = 1e3;
/// Removes only what arithmetic adds, as in 0.1 + 0.2.
inline constexpr double kMicrometres = 1e6;
inline constexpr double kDegreeSteps = 10;
/// Of the way from one point to the next.
inline constexpr double kPlaceSteps = 1e4;

inline double rounded(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

inline road::Vec2 rounded(road::Vec2 position, double stepsPerUnit) {
    return {rounded(position.x, stepsPerUnit), rounded(position.y, stepsPerUnit)};
}

}  // namespace hairpin::editor::model
