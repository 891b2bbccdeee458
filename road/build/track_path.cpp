#include "road/build/track_path.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "road/spline/catmull_rom.hpp"

namespace hairpin::road {
namespace {

constexpr double kMicrometresPerMetre = 1e6;
/// Points nearer than this to each other are one point, and nearer than this to a line are on it.
constexpr double kSamePlace = 0.001;

bool samePlace(Vec2 a, Vec2 b) {
    return length(a - b) < kSamePlace;
}

/// For points of which the first is (0, 0).
bool inOneLine(const std::vector<Vec2>& points) {
    const Vec2 farthest =
        *std::max_element(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return dot(a, a) < dot(b, b); });
    const double tolerance = kSamePlace * length(farthest);
    return std::all_of(points.begin(), points.end(),
                       [&](Vec2 point) { return std::abs(cross(farthest, point)) <= tolerance; });
}

KnotSpacing spacingOf(SplineKind kind) {
    if (kind == SplineKind::Uniform) return KnotSpacing::Uniform;
    return kind == SplineKind::Chordal ? KnotSpacing::Chordal : KnotSpacing::Centripetal;
}

std::optional<TrackPath> throughWaypoints(const Track& track, const std::vector<Vec2>& points,
                                          Diagnostics& diagnostics) {
    TrackPath result;
    std::vector<Vec2> distinct;
    std::vector<bool> straight(points.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (distinct.empty() || !samePlace(points[i], distinct.back())) distinct.push_back(points[i]);
        if (track.points[i].straight) straight[distinct.size() - 1] = true;
        result.parameters.push_back(static_cast<double>(distinct.size() - 1));
    }
    while (track.closed && distinct.size() > 1 && samePlace(distinct.back(), distinct.front())) distinct.pop_back();

    if (distinct.size() < (track.closed ? 3U : 2U)) {
        diagnostics.error(
            track.shapeSource,
            fmt::format("{} different points, and this track has {}; add more{}",
                        track.closed ? "a loop needs at least 3" : "a stage needs at least 2", distinct.size(),
                        track.closed && distinct.size() == 2 ? ", or set closed = false" : ""));
        return std::nullopt;
    }
    result.path = catmullRomPath(distinct, spacingOf(track.spline), track.closed, straight);
    return result;
}

std::optional<TrackPath> fromControls(const Track& track, std::vector<Vec2> controls, Diagnostics& diagnostics) {
    const std::size_t count = controls.size();
    if (track.closed && count % 3 == 1 && samePlace(controls.back(), controls.front())) controls.pop_back();
    if (controls.size() < 3 || controls.size() % 3 != (track.closed ? 0U : 1U)) {
        const char* const rule =
            track.closed
                ? "a Bézier loop needs 3, 6, 9, ... points (anchor, handle, handle, and so on back to the first)"
                : "a Bézier stage needs 4, 7, 10, ... points (anchor, handle, handle, anchor, ...)";
        diagnostics.error(track.shapeSource,
                          fmt::format("{}, and this track has {}; add or remove points{}", rule, count,
                                      track.closed && count % 3 == 1 ? ", or set closed = false" : ""));
        return std::nullopt;
    }

    for (std::size_t anchor = 0; anchor + 2 < controls.size(); anchor += 3) {
        if (!track.points[anchor].straight) continue;
        for (const int handle : {1, 2})
            controls[anchor + handle] = lerp(controls[anchor], controls[(anchor + 3) % controls.size()], handle / 3.0);
    }

    TrackPath result{.path = {.closed = track.closed}};
    for (const CubicBezier& piece : bezierPath(controls, track.closed).pieces) {
        const double start = result.path.count();
        if (!isPoint(piece)) result.path.pieces.push_back(piece);
        const double third = (result.path.count() - start) / 3;
        result.parameters.insert(result.parameters.end(), {start, start + third, start + 2 * third});
    }
    result.parameters.resize(count, result.path.count());
    if (result.path.pieces.empty()) {
        diagnostics.error(track.shapeSource, "every point is in the same place; move them apart");
        return std::nullopt;
    }
    return result;
}

}  // namespace

std::vector<Vec2> localPoints(const Track& track) {
    std::vector<Vec2> points;
    points.reserve(track.points.size());
    for (const Waypoint& point : track.points) {
        const Vec2 micrometres = (point.position - track.points.front().position) * kMicrometresPerMetre;
        points.push_back(Vec2{std::round(micrometres.x), std::round(micrometres.y)} / kMicrometresPerMetre);
    }
    return points;
}

std::optional<TrackPath> trackPath(const Track& track, Diagnostics& diagnostics) {
    const std::vector<Vec2> points = localPoints(track);
    std::optional<TrackPath> result = track.spline == SplineKind::Bezier ? fromControls(track, points, diagnostics)
                                                                         : throughWaypoints(track, points, diagnostics);
    if (!result) return std::nullopt;
    if (track.closed && inOneLine(points)) {
        diagnostics.error(
            track.shapeSource,
            "the points lie in one line, so they cannot make a loop; move one aside, or set closed = false");
        return std::nullopt;
    }
    result->origin = track.points.front().position;
    return result;
}

}  // namespace hairpin::road
