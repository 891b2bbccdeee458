#include <algorithm>
#include <utility>

#include "road/build/easing.hpp"
#include "road/build/segments.hpp"
#include "road/build/shape.hpp"
#include "road/build/track_path.hpp"
#include "road/math/trigonometry.hpp"
#include "road/spline/centreline.hpp"

namespace hairpin::road {
namespace {

/// A quick lower bound, so that a vast road is refused before its table is made.
double lengthAtLeast(const Path& path) {
    constexpr int kChordsPerPiece = 3;
    double sum = 0;
    for (const CubicBezier& piece : path.pieces) sum += chordLength(piece, kChordsPerPiece);
    return sum;
}

void followCentreline(const Centreline& line, Vec2 origin, Road& road) {
    Pose pose = line.poseAt(0);
    for (int i = 0; i < road.count(); ++i) {
        const Pose next = line.poseAt(i + 1 == road.count() ? line.length() : (i + 1) * road.segmentLength);
        const double turnRight = arcTangent2(cross(next.tangent, pose.tangent), dot(next.tangent, pose.tangent));
        road.segments[i].position = origin + pose.position;
        road.segments[i].rawCurvature = turnRight / road.segmentLength;
        pose = next;
    }
    road.endPosition = origin + pose.position;
}

std::vector<Knot> statedKnots(const Track& track, const Road& road, std::optional<double> Waypoint::*member) {
    std::vector<Knot> knots;
    for (std::size_t i = 0; i < track.points.size(); ++i) {
        const std::optional<double>& value = track.points[i].*member;
        if (value) knots.push_back({road.waypointDistances[i], *value});
    }
    return knots;
}

/// The track's width comes last, so that it counts only at points that state none. A Bézier's handles don't take it.
std::vector<Knot> pointWidths(const Track& track, const Road& road) {
    std::vector<Knot> knots = statedKnots(track, road, &Waypoint::width);
    const std::size_t stride = track.spline == SplineKind::Bezier ? 3 : 1;
    for (std::size_t i = 0; i < track.points.size(); i += stride) {
        knots.push_back({road.waypointDistances[i], track.width});
    }
    return knots;
}

}  // namespace

std::optional<Road> shapeFromPoints(const Track& track, Diagnostics& diagnostics) {
    std::optional<TrackPath> spline = trackPath(track, diagnostics);
    if (!spline || !checkNotTooLong(lengthAtLeast(spline->path), track, diagnostics)) return std::nullopt;
    const Centreline line(std::move(spline->path));
    std::optional<Road> road = cutIntoSegments(line.length(), track, diagnostics);
    if (!road) return std::nullopt;

    if (track.closed) spline->parameters.push_back(line.path().count());
    for (const double u : spline->parameters) {
        const bool atEnd = u >= line.path().count();
        road->waypointDistances.push_back(atEnd ? road->length() : std::min(line.distanceAt(u), road->length()));
    }
    followCentreline(line, spline->origin, *road);
    easeCurvature(track.ease, *road);
    applyProfiles(statedKnots(track, *road, &Waypoint::height), pointWidths(track, *road), *road);
    return road;
}

}  // namespace hairpin::road
