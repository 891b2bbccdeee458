#pragma once

#include <span>
#include <vector>
#include "road/math/vec2.hpp"

namespace hairpin::editor::model {

/// A few points whose spline follows a line drawn by hand, without its tremor. `pixel` is the metres that one covers.
std::vector<road::Vec2> pointsOfStroke(std::span<const road::Vec2> stroke, double pixel);

}  // namespace hairpin::editor::model
