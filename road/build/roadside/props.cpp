#include "road/build/roadside/props.hpp"

#include <utility>

#include "road/build/roadside/run_props.hpp"
#include "road/build/roadside/scenery_rules.hpp"
#include "road/build/roadside/signs.hpp"
#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

std::vector<Prop> planProps(const Track& track, const Road& road) {
    // In order of precedence: each step leaves less room for the next.
    Verge verge(road);
    placeGantries(verge);
    placeSigns(verge);
    applySceneryRules(track.scenery, verge);
    placeRunProps(verge, !track.land.empty() || !track.areas.empty() || !track.buildings.empty());
    return std::move(verge).finish();
}

}  // namespace hairpin::road
