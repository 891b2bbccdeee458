#include "game/editor/model/outline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/editor/model/anchors.hpp"
#include "road/build/shape.hpp"
#include "road/build/track_path.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// Measuring a curve takes memory in proportion to its length.
constexpr double kLongestOutline = 2 * road::kMaxRoadLength;
constexpr int kSegmentsPerPiece = 4;

std::optional<road::TrackPath> pathOfBends(const road::Track& track, road::Diagnostics& diagnostics) {
    const std::optional<road::Road> shape = road::shapeFromBends(track, diagnostics);
    if (!shape) return std::nullopt;
    road::TrackPath result{.path = {.closed = track.closed}};
    const int pieces = shape->count() / kSegmentsPerPiece;
    const double step = shape->length() / pieces;
    for (int i = 0; i < pieces; ++i) {
        const Vec2 from = shape->positionAt(i * step);
        const Vec2 to = shape->positionAt((i + 1) * step);
        result.path.pieces.push_back(road::hermite(from, to - from, to, to - from, 1.0));
    }
    for (const double distance : shape->waypointDistances) result.parameters.push_back(distance / step);
    return result;
}

/// No part of the piece is nearer than the box around its controls.
double distanceAtLeast(const road::CubicBezier& piece, Vec2 position) {
    road::Bounds box{piece.start, piece.start};
    for (const Vec2 control : {piece.startHandle, piece.endHandle, piece.end}) box.include(control);
    return road::length(
        position - Vec2{std::clamp(position.x, box.min.x, box.max.x), std::clamp(position.y, box.min.y, box.max.y)});
}

/// The best of some even samples, then of ever closer neighbours.
double nearestTime(const road::CubicBezier& piece, Vec2 position) {
    constexpr int kSamples = 32;
    constexpr int kHalvings = 26;
    double best = 0;
    double least = std::numeric_limits<double>::infinity();
    const auto attempt = [&](double t) {
        const double away = road::length(piece.point(t) - position);
        if (t < 0 || t > 1 || away >= least) return;
        best = t;
        least = away;
    };
    for (int i = 0; i <= kSamples; ++i) attempt(static_cast<double>(i) / kSamples);
    for (int i = 1; i <= kHalvings; ++i) {
        const double step = std::ldexp(1.0 / kSamples, -i);
        for (const double t : {best - step, best + step}) attempt(t);
    }
    return best;
}

}  // namespace

bool isHandle(const road::Track& track, int index) {
    return hasHandles(track) && index % kBezierStride != 0;
}

int anchorOf(const road::Track& track, int index) {
    if (!hasHandles(track)) return index;
    const int anchor = (index + 1) / kBezierStride * kBezierStride;
    return track.closed && anchor + 1 >= std::ssize(track.points) ? 0 : anchor;
}

double lastPlace(const road::Track& track) {
    if (!track.bends.empty()) return static_cast<double>(track.bends.size());
    return std::max(0.0, static_cast<double>(track.points.size()) - (track.closed ? 0 : 1));
}

std::optional<int> pointNear(const road::Track& track, Vec2 position, double reach) {
    std::optional<int> nearest;
    for (int i = 0; i < std::ssize(track.points); ++i) {
        const double away = road::length(track.points[i].position - position);
        if (away < reach || (away == reach && (!nearest || (isHandle(track, *nearest) && !isHandle(track, i))))) {
            nearest = i;
            reach = away;
        }
    }
    return nearest;
}

Selection pointsWithin(const road::Track& track, Vec2 corner, Vec2 opposite) {
    road::Bounds box{corner, corner};
    box.include(opposite);
    Selection inside;
    for (int i = 0; i < std::ssize(track.points); ++i) {
        const Vec2 at = track.points[i].position;
        if (at.x >= box.min.x && at.x <= box.max.x && at.y >= box.min.y && at.y <= box.max.y) inside.push_back(i);
    }
    return inside;
}

std::optional<Outline> Outline::of(const road::Track& track) {
    if (track.points.empty() && track.bends.empty()) return std::nullopt;
    road::Diagnostics ignored;
    std::optional<road::TrackPath> spline =
        track.bends.empty() ? road::trackPath(track, ignored) : pathOfBends(track, ignored);
    if (!spline) return std::nullopt;
    double roughLength = 0;
    for (road::CubicBezier& piece : spline->path.pieces) {
        for (Vec2* control : {&piece.start, &piece.startHandle, &piece.endHandle, &piece.end}) {
            *control = *control + spline->origin;
        }
        roughLength += road::chordLength(piece, 3);
    }
    if (!(roughLength > 0 && roughLength <= kLongestOutline)) return std::nullopt;
    if (track.closed && track.bends.empty()) spline->parameters.push_back(spline->path.count());
    std::optional<double> bendsLength;
    for (const road::Bend& bend : track.bends) bendsLength = bendsLength.value_or(0) + bend.length();
    return Outline(std::move(spline->path), spline->parameters, bendsLength);
}

Outline::Outline(road::Path path, const std::vector<double>& parameters, std::optional<double> bendsLength)
    : line_(std::move(path)), bendsLength_(bendsLength) {
    for (const double u : parameters) distances_.push_back(distanceAt(u));
}

double Outline::distanceAt(double u) const {
    return bendsLength_ ? *bendsLength_ * u / line_.path().count() : line_.distanceAt(u);
}

CurvePlace Outline::nearest(Vec2 position) const {
    const road::Path& path = line_.path();
    CurvePlace best{.away = std::numeric_limits<double>::infinity()};
    const auto attempt = [&](double u) {
        const double away = road::length(path.point(u) - position);
        if (away < best.away) best = {.position = path.point(u), .u = u, .away = away};
    };
    for (int i = 0; i < path.count(); ++i) attempt(i);  // so that most pieces need no search
    for (int i = 0; i < path.count(); ++i) {
        if (distanceAtLeast(path.pieces[i], position) < best.away) attempt(i + nearestTime(path.pieces[i], position));
    }
    best.distance = distanceAt(best.u);
    best.place = placeOfDistance(best.distance);
    return best;
}

CurvePlace Outline::atDistance(double distance) const {
    const double laps = distance / length();
    const double share = line_.path().closed ? laps - std::floor(laps) : std::clamp(laps, 0.0, 1.0);
    const double u = bendsLength_ ? share * line_.path().count() : line_.parameterAt(distance);
    const double within = distanceAt(u);
    return {line_.path().point(u), u, within, placeOfDistance(within)};
}

double Outline::distanceOfPlace(double place) const {
    const auto last = static_cast<double>(distances_.size() - 1);
    const double held = place > 0 ? std::min(place, last) : 0;
    const double whole = std::min(std::floor(held), last - 1);
    const auto index = static_cast<std::size_t>(whole);
    return road::mix(distances_[index], distances_[index + 1], held - whole);
}

double Outline::placeOfDistance(double distance) const {
    const auto next = std::upper_bound(distances_.begin(), distances_.end(), distance);
    if (next == distances_.begin()) return 0;
    const auto whole = static_cast<double>(next - distances_.begin() - 1);
    return next == distances_.end() ? whole : whole + road::ramp(distance, *std::prev(next), *next);
}

}  // namespace hairpin::editor::model
