#pragma once

#include "road/track/read_track.hpp"

namespace hairpin::road {

/// A line whose ends are closer than this many metres is a loop.
inline constexpr double kLoopGap = 50;

/// How far a line's points can be trusted.
enum class LineOrigin : std::uint8_t {
    Drawn,     ///< they are kept as given
    Planned,   ///< true places with sharp junctions between them, so they are smoothed
    Recorded,  ///< measured, so false ones are dropped before they are smoothed
};

/// All that the reader of an imported format has to deliver. trackFromLine checks the values against the limits.
struct PointLine {
    std::vector<Waypoint> points;
    bool inDegrees = false;  ///< x is the longitude and y the latitude
    std::string name;        ///< empty for the file's own
    LineOrigin origin = LineOrigin::Drawn;
    bool onMap = false;          ///< a loop only if its ends are within 50 m; a table's may also be a step apart
    std::optional<bool> closed;  ///< if the file itself says whether it is a loop
};

/// False, with an error that names the limit, for more points than a track may have. Lets a reader stop early.
bool checkPointCount(std::size_t count, SourcePosition position, Diagnostics& diagnostics);

/// An error for each of its numbers that is out of range.
void checkPointLimits(const Waypoint& point, bool inDegrees, Diagnostics& diagnostics);

/// The scale at which to judge the line's laps, ends and widths, before it is known whether it is a loop.
/// With --length, a road on Earth is judged at its true size.
double roughScale(const PointLine& line, const ImportOptions& options);

/// Checks, cleans, projects and scales the points, keeps one lap of several, and decides whether they are a loop.
std::optional<Track> trackFromLine(PointLine line, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
