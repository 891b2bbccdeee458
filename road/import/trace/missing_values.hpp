#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Removes what devices write when they have nothing to write: fixes at 0,0, with a warning, and heights that are not
/// numbers, lie far below any land, or leap to 0. A road that really passes 0,0 or comes down to sea level stays.
void dropMissingValues(PointLine& line, Diagnostics& diagnostics);

}  // namespace hairpin::road
