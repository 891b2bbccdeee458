#pragma once

#include <vector>

#include "road/build/road.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::road {

inline constexpr Range kSimplifyRange{0.05, 100};

/// The indices of few points whose spline, heights and edges stay within `metres` of `road`, which is the track's.
/// Only points marked `spare` may go. So as to change nothing that an author stated, those with a bank, at the end of a
/// straight or of a run of stated heights stay, and so do a Bézier's.
std::vector<int> pointsToKeep(const Track& track, const Road& road, double metres, std::vector<bool> spare);

/// Leaves only pointsToKeep(). Whatever is placed along the road stays where it is.
void simplifyTrack(Track& track, const Road& road, double metres);

}  // namespace hairpin::road
