#include "game/editor/model/pace.hpp"

#include "game/modes/par_times.hpp"

namespace hairpin::editor::model {

Pace measurePace(const road::Road& road) {
    Pace pace{std::vector<float>(road.segments.size())};
    int next = 0;  // a second lap overwrites the first
    const modes::ParTimes times(road, [&](double distance, double speed) {
        for (; next <= road.indexAt(distance); ++next) pace.speeds[road.wrapIndex(next)] = static_cast<float>(speed);
    });
    pace.lapTime = times.bestLap();
    return pace;
}

}  // namespace hairpin::editor::model
