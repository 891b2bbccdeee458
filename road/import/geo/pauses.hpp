#pragma once

#include <set>
#include <utility>

#include "road/import/point_line.hpp"

namespace hairpin::road {

/// Where a file's recordings were resumed, which may be far from where they stopped.
class Pauses {
public:
    void resumeAt(const Waypoint& fix) { resumed_.emplace(fix.source.line, fix.source.column); }
    /// One warning, at the widest gap that a pause leaves in the line, if that is notable.
    void warnOfGap(const PointLine& line, std::string_view howToPart, Diagnostics& diagnostics) const;

private:
    std::set<std::pair<int, int>> resumed_;
};

}  // namespace hairpin::road
