#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "road/track/track.hpp"

/// Sections, scenery and the like are placed by waypoint, so they are renumbered when the waypoints
/// are.
namespace hairpin::editor::model {

/// Which end of a range a place is. A single place counts as a start.
enum class RangeEnd : std::uint8_t { Start, Finish };

/// From a place before an edit to the same place after it. On a loop the result may be a lap out.
using PlaceMap = std::function<double(double place, RangeEnd end)>;

/// For a track whose waypoints have been changed already, and whose last place used to be `oldLast`.
void movePlaces(road::Track& track, double oldLast, const PlaceMap& map);

struct KeptPoint {
    int before = 0;
    int after = 0;
};

/// After points were added or removed: each place keeps its share of the way between the kept points on either side.
void keepPlaces(const road::Track& before, road::Track& after, std::vector<KeptPoint> kept);

/// For a loop that has become a stage: a range through the old start line becomes two.
void cutPlacesOpen(road::Track& track);

}  // namespace hairpin::editor::model
