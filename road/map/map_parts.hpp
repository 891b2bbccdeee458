#pragma once

#include "road/check/faults.hpp"
#include "road/map/svg_canvas.hpp"

/// The parts of a track's map. Each draws a bounded number of shapes, however long the road.
namespace hairpin::road {

struct MapSubject {
    const Track& track;
    const Road& road;
    std::vector<Fault> faults;

    /// Points or bends.
    std::size_t waypointCount() const { return track.points.size() + track.bends.size(); }
};

void drawPlan(SvgCanvas& canvas, SvgBox area, const MapSubject& subject);
void drawHeightProfile(SvgCanvas& canvas, SvgBox area, const MapSubject& subject);
void drawCurvatureProfile(SvgCanvas& canvas, SvgBox area, const MapSubject& subject);

/// The least of 1, 2, 5, 10, 20 and so on that is no less than `metres`.
double roundStep(double metres);
/// "200 m" or "1.5 km".
std::string distanceLabel(double metres);

}  // namespace hairpin::road
