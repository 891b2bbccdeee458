#include "road/build/build_road.hpp"

#include "road/build/banking.hpp"
#include "road/build/checkpoints.hpp"
#include "road/build/items.hpp"
#include "road/build/road_hash.hpp"
#include "road/build/roadside/props.hpp"
#include "road/build/roadside/runs.hpp"
#include "road/build/roadside/scenery_rules.hpp"
#include "road/build/sections.hpp"
#include "road/build/shape.hpp"
#include "road/build/stretch.hpp"

namespace hairpin::road {

std::optional<Road> buildRoad(const Track& track, Diagnostics& diagnostics) {
    std::optional<Road> road =
        track.bends.empty() ? shapeFromPoints(track, diagnostics) : shapeFromBends(track, diagnostics);
    if (!road || !checkPlaces(track, *road, diagnostics) || !checkPropCount(track, *road, diagnostics)) {
        return std::nullopt;
    }
    applyBanking(track, *road);
    applySections(track.sections, *road);
    road->checkpoints = placeCheckpoints(track, *road, diagnostics);
    road->runs = planRuns(track, *road);
    road->props = planProps(track, *road);
    if (!checkPropDensity(track, *road, diagnostics) || !placeItems(track, *road, diagnostics)) return std::nullopt;
    road->hash = drivingHash(*road);
    return road;
}

}  // namespace hairpin::road
