#include "game/editor/model/within_limits.hpp"

#include <algorithm>
#include <cmath>

#include "road/track/track_keys.hpp"

namespace hairpin::editor::model {

bool holdWithinLimits(road::Track& track) {
    bool possible = true;
    const auto hold = [&](const road::KeyInfo& key, double number) {
        possible = possible && std::isfinite(number);
        return std::clamp(number, key.range.min, key.range.max);
    };
    road::changeNumbers(track, hold);
    if (!track.closed) track.laps = 1;
    for (road::Bend& bend : track.bends) {
        if (bend.angle) bend.hold = 0;
        possible = possible && (!bend.angle || (bend.held() >= 0 && bend.radius * *bend.angle != 0 &&
                                                (bend.angle > 0 || bend.radius < 0)));
    }
    road::forEachList([&](auto member, const road::TrackList& list) {
        possible = possible && (track.*member).size() <= list.most;
        for (auto& entry : track.*member) road::changeNumbers(entry, hold);
    });
    return possible;
}

}  // namespace hairpin::editor::model
