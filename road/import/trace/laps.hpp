#pragma once

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// If a line in metres goes round several times or runs on past its start, keeps one lap of its points, with a warning,
/// and is true. A figure of eight, a journey there and back, and a spiral are left whole. `scale` is that still to
/// come.
bool keepOneLap(std::vector<Waypoint>& points, LineOrigin origin, double scale, Diagnostics& diagnostics);

}  // namespace hairpin::road
