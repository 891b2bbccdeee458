#include "road/import/point_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "road/import/projection.hpp"
#include "road/import/trace/laps.hpp"
#include "road/import/trace/missing_values.hpp"
#include "road/import/trace/outliers.hpp"
#include "road/import/trace/smooth_trace.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"
#include "road/track/scale_track.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kFewestLoopPoints = 4;
/// Points that stray from a straight line by less than this share of its length are in that line.
constexpr double kStraightness = 1e-3;

/// From the first point to the one farthest from it.
Vec2 reachOf(std::span<const Waypoint> points) {
    Vec2 reach;
    for (const Waypoint& point : points) {
        const Vec2 offset = point.position - points.front().position;
        if (dot(offset, offset) > dot(reach, reach)) reach = offset;
    }
    return reach;
}

bool inOneLine(std::span<const Waypoint> points) {
    const Vec2 reach = reachOf(points);
    return std::all_of(points.begin(), points.end(), [&](const Waypoint& point) {
        return std::abs(cross(reach, point.position - points.front().position)) <= kStraightness * dot(reach, reach);
    });
}

/// A receiver that logs seldom stops one fix short of its start, so the step that closes its lap is like any other.
bool isOneFixShort(std::span<const Waypoint> points) {
    constexpr double kLongerThanItsNeighbours = 1.25;
    constexpr double kLongestFixGap = 150;
    constexpr double kOnwards = 0.7;  // a cosine
    const Vec2 gap = points.front().position - points.back().position;
    const auto leadsOn = [&](Vec2 step) {
        return length(gap) < kLongerThanItsNeighbours * length(step) &&
               dot(gap, step) > kOnwards * length(gap) * length(step);
    };
    return length(gap) < kLongestFixGap && leadsOn(points[1].position - points[0].position) &&
           leadsOn(points.back().position - points[points.size() - 2].position);
}

bool formsLoop(std::span<const Waypoint> points, bool onMap, LineOrigin origin) {
    if (points.size() < kFewestLoopPoints || inOneLine(points)) return false;
    if (origin == LineOrigin::Recorded && isOneFixShort(points)) return true;
    double widestGap = kLoopGap;
    for (std::size_t i = 1; i < points.size() && !onMap; ++i) {
        widestGap = std::max(widestGap, length(points[i].position - points[i - 1].position));
    }
    return length(points.back().position - points.front().position) < widestGap;
}

bool formsLoopAtScale(PointLine line, double scale) {
    for (Waypoint& point : line.points) point.position = point.position * scale;
    return formsLoop(line.points, line.onMap, line.origin);
}

/// A speck far from the origin, yet within the range of latitude and longitude.
bool looksLikeDegrees(std::span<const Waypoint> points) {
    const double reach = length(reachOf(points));
    const double fromOrigin = length(points.front().position);
    return reach > 0 && reach < 1 && fromOrigin > 2 * reach && fromOrigin < length({kMaxLongitude, kMaxLatitude});
}

/// Numbers that were worked out, rather than given, would otherwise fill a track file with digits.
void roundToMillimetres(Waypoint& point, bool placeWasWorkedOut) {
    const auto round = [](double& metres) { metres = std::round(metres * 1000) / 1000 + 0.0; };  // adding 0 clears -0
    if (point.width) round(*point.width);
    if (!placeWasWorkedOut) return;
    round(point.position.x);
    round(point.position.y);
    if (point.height) round(*point.height);
}

/// One error, for the first point that is out of range: the others are likely to be so for the same reason.
bool checkLineLimits(const PointLine& line, Diagnostics& diagnostics) {
    std::optional<Diagnostic> first;
    std::size_t count = 0;
    for (Waypoint point : line.points) {
        if (point.height && std::isnan(*point.height)) point.height.reset();
        Diagnostics found;
        checkPointLimits(point, line.inDegrees, found);
        if (found.hasErrors() && count++ == 0) first = found.all().front();
    }
    if (!first) return true;
    diagnostics.error(first->position,
                      first->message + (count > 1 ? fmt::format(" ({} points are out of range)", count) : ""));
    return false;
}

}  // namespace

bool checkPointCount(std::size_t count, SourcePosition position, Diagnostics& diagnostics) {
    if (count <= kMaxPoints) return true;
    diagnostics.error(position, fmt::format("over the limit of {} points; thin them out", readableNumber(kMaxPoints)));
    return false;
}

void checkPointLimits(const Waypoint& point, bool inDegrees, Diagnostics& diagnostics) {
    const auto check = [&](std::string_view name, double value, double min, double max, std::string_view unit) {
        if ((value >= min && value <= max) || diagnostics.hopeless()) return;
        diagnostics.error(point.source, fmt::format("this point's {} is {}; it must be from {} to {} {}", name, value,
                                                    readableNumber(min), readableNumber(max), unit));
    };
    if (inDegrees) {
        check("longitude", point.position.x, -kMaxLongitude, kMaxLongitude, "degrees");
        check("latitude", point.position.y, -kMaxLatitude, kMaxLatitude, "degrees (are the two swapped?)");
    } else {
        check("x", point.position.x, -kMaxCoordinate, kMaxCoordinate, "m");
        check("y", point.position.y, -kMaxCoordinate, kMaxCoordinate, "m");
    }
    if (point.height) check("height", *point.height, -kMaxCoordinate, kMaxCoordinate, "m");
    if (point.width) check("width", *point.width, kMinWidth, kMaxWidth, "m");
}

double roughScale(const PointLine& line, const ImportOptions& options) {
    if (!options.length) return options.scale;
    return line.inDegrees ? 1 : scaleFor({.closed = false, .points = line.points}, options);
}

std::optional<Track> trackFromLine(PointLine line, const ImportOptions& options, Diagnostics& diagnostics) {
    if (line.points.empty()) {
        if (!diagnostics.hasErrors())
            diagnostics.error({}, "there are no points in this file; a road needs two or more");
        return std::nullopt;
    }
    if (!checkPointCount(line.points.size(), line.points.back().source, diagnostics)) return std::nullopt;
    const int errorsBefore = diagnostics.errorCount();
    if (!checkLineLimits(line, diagnostics) || diagnostics.hopeless()) return std::nullopt;
    dropMissingValues(line, diagnostics);
    if (line.origin == LineOrigin::Recorded) dropOutliers(line.points, line.inDegrees, diagnostics);
    const std::optional<MapFrame> frame = line.inDegrees ? projectToMetres(line.points, diagnostics) : std::nullopt;
    if (line.inDegrees && !frame) return std::nullopt;
    std::optional<bool> closed = options.closed ? options.closed : line.closed;
    if (closed != false && !line.closed && keepOneLap(line.points, line.origin, roughScale(line, options), diagnostics))
        closed = true;
    if (line.origin != LineOrigin::Drawn) {
        closed = closed.value_or(formsLoop(line.points, line.onMap, line.origin));
        line.points = smoothTrace(std::move(line.points), *closed, diagnostics);
        if (line.points.empty()) return std::nullopt;
    }
    // The length includes the way back to the start, so a loop must be known before it is scaled.
    if (options.length && !closed) closed = formsLoopAtScale(line, roughScale(line, options));

    Track track;
    track.name = std::move(line.name);
    track.frame = frame;
    track.points = std::move(line.points);
    track.shapeSource = track.points.front().source;
    track.closed = closed.value_or(false);
    const double scale = scaleFor(track, options);
    scaleTrack(track, scale, diagnostics);
    if (!line.inDegrees && looksLikeDegrees(track.points)) {
        diagnostics.error(track.shapeSource,
                          "all points lie within a metre of the first; if they are degrees, name their columns lat "
                          "and lon in a header, and otherwise enlarge them with --scale");
    }
    for (Waypoint& point : track.points) roundToMillimetres(point, line.inDegrees || scale != 1);
    track.closed = closed.value_or(formsLoop(track.points, line.onMap, line.origin));
    if (!track.closed) track.laps = 1;
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : std::optional(std::move(track));
}

}  // namespace hairpin::road
