#include "road/build/roadside/verge.hpp"

#include <algorithm>
#include <utility>

#include "road/build/corners.hpp"

namespace hairpin::road {
namespace {

/// Below about this radius a car at top speed runs wide.
constexpr double kHardBendRadius = 115;
/// How far beyond a hard bend such a car is still off the road.
constexpr double kRecoveryLength = 45;
constexpr double kFootGap = 2;

std::uint8_t bitOf(double side) {
    if (side == kOverhead) return 1;
    return side < 0 ? 2 : 4;
}

bool hasLevelGround(Edge edge) {
    return edge == Edge::Open || edge == Edge::Barrier || edge == Edge::Cliff;
}

}  // namespace

Verge::Verge(const Road& road) : road_(&road), reserved_(road.segments.size()) {
    for (int i = 0; i < road.count(); ++i) {
        const Segment& segment = road.segments[i];
        for (const double side : kBothSides) {
            if (segment.structure != Structure::None || !hasLevelGround(segment.edge(side))) reserveSegment(i, side);
        }
    }
    for (const Corner& corner : findCorners(road, kHardBendRadius)) {
        reserve({corner.from, corner.to + kRecoveryLength}, corner.outside());
    }
}

bool Verge::hasRoom(double distance, double side) const {
    return (reserved_[road_->wrapIndex(road_->indexAt(distance))] & bitOf(side)) == 0;
}

void Verge::reserve(Stretch stretch, double side) {
    const int last = road_->indexAt(stretch.to);
    for (int i = road_->indexAt(stretch.from); i <= last; ++i) reserveSegment(i, side);
}

void Verge::reserveSegment(int index, double side) {
    reserved_[road_->wrapIndex(index)] |= bitOf(side);
}

void Verge::stand(Prop prop, double side, double gap) {
    prop.distance = std::clamp(road_->wrap(prop.distance), 0.0, road_->length());
    prop.offset = side * (road_->widthAt(prop.distance) / 2 + gap);
    if (gap > kWallGap && road_->segmentAt(prop.distance).walled(side)) prop.radius = 0;
    props_.push_back(prop);
}

void Verge::span(Prop prop, double footRadius) {
    stand(prop, kOverhead, 0);
    for (const double side : kBothSides) standFoot(prop.distance, side, footRadius);
}

void Verge::spanFairly(Prop prop, double footRadius) {
    stand(prop, kOverhead, 0);
    for (const double side : kBothSides) {
        if (hasRoom(prop.distance, side)) standFoot(prop.distance, side, footRadius);
    }
}

void Verge::standFoot(double distance, double side, double radius) {
    if (radius <= 0 || road_->segmentAt(distance).walled(side)) return;
    stand({.distance = distance, .radius = radius, .role = PropRole::Foot}, side, kFootGap);
}

std::vector<Prop> Verge::finish() && {
    std::stable_sort(props_.begin(), props_.end(),
                     [](const Prop& a, const Prop& b) { return a.distance < b.distance; });
    return std::move(props_);
}

}  // namespace hairpin::road
