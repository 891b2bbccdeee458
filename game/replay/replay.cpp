#include "game/replay/replay.hpp"

namespace hairpin::replay {

std::optional<std::size_t> CarRecord::bestLap() const {
    std::optional<std::size_t> best;
    for (std::size_t lap = 0; lap < laps.size(); ++lap) {
        if (laps[lap].counts && (!best || lapTime(lap) < lapTime(*best))) best = lap;
    }
    return best;
}

int Replay::firstPlayer() const {
    const auto& grid = config.grid;
    const auto player = std::find_if(grid.begin(), grid.end(), [](const modes::Entrant& each) { return each.player; });
    return player == grid.end() ? 0 : static_cast<int>(player - grid.begin());
}

Tween tweenAt(const std::vector<Keyframe>& keyframes, int ticks, double tick) {
    if (ticks == 0) return {keyframes.front(), keyframes.front()};
    tick = std::clamp<double>(tick, 0, ticks);
    const int index = std::min(static_cast<int>(tick), ticks - 1) / kKeyframeTicks;
    const int start = index * kKeyframeTicks;
    const int span = std::min(kKeyframeTicks, ticks - start);
    return {keyframes[index], keyframes[index + 1], span * sim::kTickSeconds, (tick - start) / span};
}

std::shared_ptr<const content::Course> courseOf(const Replay& replay, road::Diagnostics& diagnostics) {
    road::Diagnostics inner;
    if (auto course = content::courseFromToml(replay.track, inner)) return course;
    const auto error = inner.firstError();
    diagnostics.error({}, "the track in this replay can't be built" + (error ? ": " + error->message : ""));
    return nullptr;
}

}  // namespace hairpin::replay
