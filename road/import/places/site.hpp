#pragma once

#include "road/build/road.hpp"
#include "road/import/projection.hpp"

namespace hairpin::road::places {

/// An imported track's road as it lies on the Earth, for measuring what is around it.
class Site {
public:
    /// Nothing, with an error, if the track makes no road. It must have a frame.
    static std::optional<Site> of(const Track& track, Diagnostics& diagnostics);

    const Road& road() const { return road_; }
    const Projection& projection() const { return projection_; }

    /// A unit vector on the map.
    Vec2 rightAt(double distance) const;
    Vec2 beside(double distance, double offset) const {
        return road_.positionAt(distance) + rightAt(distance) * offset;
    }
    /// In waypoints, rounded for a file.
    double placeOf(double distance) const;
    WaypointRange rangeOf(double from, double to) const;
    /// The distance and the offset of a spot on the map, from the nearest of the road within a stretch.
    Vec2 locate(Vec2 spot, double from, double to) const;

private:
    Site(Road road, const MapFrame& frame) : road_(std::move(road)), projection_(frame) {}

    Road road_;
    Projection projection_;
};

/// To a tenth of a metre, for a file.
inline double tidyMetres(double metres) {
    return std::round(10 * metres) / 10 + 0.0;
}

/// Calls `visit(from, to, value)` for each run of equal values, by index.
template <typename Value, typename Visit>
void forEachRun(const std::vector<Value>& values, Visit visit) {
    for (std::size_t from = 0, to = 0; from < values.size(); from = to) {
        while (to < values.size() && values[to] == values[from]) ++to;
        visit(from, to, values[from]);
    }
}

}  // namespace hairpin::road::places
