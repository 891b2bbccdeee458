#include "road/build/curvature_map.hpp"

#include <cmath>
#include <numbers>

#include "road/math/trigonometry.hpp"

namespace hairpin::road {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;
/// Bends that cancel out make a figure of eight if they end within this share of the lap from their start.
constexpr double kFigureOfEightGap = 0.2;

void integrateCurvature(double extraTurn, Road& road) {
    Vec2 position;
    double heading = 0;  // clockwise from north
    for (Segment& segment : road.segments) {
        const double turn = segment.curvature * road.segmentLength + extraTurn / road.count();
        segment.position = position;
        position = position + Vec2{sine(heading + turn / 2), cosine(heading + turn / 2)} * road.segmentLength;
        heading += turn;
    }
    road.endPosition = position;
}

void closeHeading(Road& road) {
    double turn = 0;
    for (const Segment& segment : road.segments) turn += segment.curvature * road.segmentLength;
    const double wholeTurns = std::round(turn / kFullTurn);
    integrateCurvature(wholeTurns * kFullTurn - turn, road);
    if (wholeTurns == 0 && length(road.endPosition) > kFigureOfEightGap * road.length()) {
        integrateCurvature((turn < 0 ? -kFullTurn : kFullTurn) - turn, road);
    }
}

void closePosition(Road& road) {
    for (int i = 0; i < road.count(); ++i) {
        road.segments[i].position = road.segments[i].position - road.endPosition * i / road.count();
    }
    road.endPosition = {};
}

}  // namespace

void mapFromCurvature(Road& road) {
    if (road.closed) {
        closeHeading(road);
        closePosition(road);
    } else {
        integrateCurvature(0, road);
    }
}

}  // namespace hairpin::road
