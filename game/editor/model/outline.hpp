#pragma once

#include <optional>
#include <vector>

#include "game/editor/model/draft.hpp"
#include "road/spline/centreline.hpp"

/// A track's geometry as an editor sees it. Positions are the file's own, in metres.
namespace hairpin::editor::model {

/// Whether the point is a Bézier's handle, which the road doesn't pass through.
bool isHandle(const road::Track& track, int index);
/// The anchor that a handle belongs to. Any other point is its own.
int anchorOf(const road::Track& track, int index);
/// The greatest place counted in waypoints: the end of the lap or of the stage.
double lastPlace(const road::Track& track);

/// The nearest point or handle within `reach` metres. Of several in one place, an anchor.
std::optional<int> pointNear(const road::Track& track, road::Vec2 position, double reach);
/// Those in the box with these opposite corners.
Selection pointsWithin(const road::Track& track, road::Vec2 corner, road::Vec2 opposite);

struct CurvePlace {
    road::Vec2 position;
    double u = 0;
    double distance = 0;  ///< along the road
    double place = 0;     ///< counted in waypoints
    double away = 0;      ///< from the position that was asked about
};

/// The curve of a track's points, which it has even when its road is too short or too long. For `bends`, straight
/// pieces of a few metres along the road's map.
class Outline {
public:
    /// Nothing if the track makes no curve.
    static std::optional<Outline> of(const road::Track& track);

    /// The handles of its path's pieces are a Catmull-Rom spline's derived ones.
    const road::Centreline& line() const { return line_; }
    /// The road's. A loop of bends is bent to close on the map, so there line() has distances of its own.
    double length() const { return bendsLength_.value_or(line_.length()); }

    CurvePlace nearest(road::Vec2 position) const;
    CurvePlace atDistance(double distance) const;
    double distanceOfPlace(double place) const;
    double placeOfDistance(double distance) const;

private:
    Outline(road::Path path, const std::vector<double>& parameters, std::optional<double> bendsLength);
    double distanceAt(double u) const;

    road::Centreline line_;
    std::optional<double> bendsLength_;
    std::vector<double> distances_;  ///< of each waypoint, and then of a loop's end
};

}  // namespace hairpin::editor::model
