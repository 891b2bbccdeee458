#include "game/replay/replay.hpp"

#include "game/content/tour.hpp"
#include "road/build/build_road.hpp"
#include "road/text/text_file.hpp"
#include "road/track/toml_track.hpp"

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

std::shared_ptr<const content::Level> levelOf(const Replay& replay, road::Diagnostics& diagnostics) {
    if (content::isTour(replay.track)) return content::parseTour(replay.track, {}, diagnostics);
    road::Diagnostics inner;
    const std::optional<std::string> text = road::decodeText(replay.track, inner);
    std::optional<road::Track> track = text ? road::readTomlTrack(*text, {}, inner) : std::nullopt;
    std::optional<road::Road> built = track && !inner.hasErrors() ? road::buildRoad(*track, inner) : std::nullopt;
    if (built && !inner.hasErrors()) {
        return std::make_shared<const content::Level>(content::Level{{}, std::move(*track), std::move(*built)});
    }
    const auto error = std::find_if(inner.all().begin(), inner.all().end(), [](const road::Diagnostic& each) {
        return each.severity == road::Severity::Error;
    });
    diagnostics.error({}, "the track in this replay can't be built" +
                              (error == inner.all().end() ? std::string() : ": " + error->message));
    return nullptr;
}

}  // namespace hairpin::replay
