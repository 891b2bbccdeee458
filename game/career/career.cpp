#include "game/career/career.hpp"

#include <algorithm>

namespace hairpin::career {

const Event* Career::findEvent(std::string_view id) const {
    const auto found = std::ranges::find(events, id, &Event::id);
    return found != events.end() ? &*found : nullptr;
}

modes::RaceConfig configOf(const Career& career, const Event& event, modes::Entrant player) {
    modes::RaceConfig config =
        usualConfig(event.mode, event.level->track, {std::move(player)}, event.difficulty, event.rivals, event.seed);
    config.laps = event.laps;
    config.traffic = event.traffic.value_or(config.traffic);
    const std::span field = std::span(config.grid).first(config.grid.size() - 1);
    if (field.empty()) return config;

    const modes::Entrant& rival = career.chapters[event.chapter].rival.entrant;
    modes::Entrant& best = *std::ranges::max_element(field, {}, &modes::Entrant::talent);
    const double talent = best.talent;
    // Nobody is in the field twice, so whoever had the rival's name swaps with the best.
    if (const auto namesake = std::ranges::find(field, rival.name, &modes::Entrant::name); namesake != field.end()) {
        const double own = namesake->talent;
        *namesake = best;
        namesake->talent = own;
    }
    best = rival;
    best.talent = talent;
    for (modes::Entrant& each : field)
        each.talent = std::clamp(each.talent + event.talent.value_or(talent) - talent, 0.0, 1.0);
    return config;
}

Stars starsEarned(const Event& event, const modes::Contest& contest) {
    Stars stars;
    if (!contest.config().stock()) return stars;
    for (std::size_t i = 0; i < event.goals.size(); ++i) stars[i] = isMet(event.goals[i], contest, event.par);
    if (!contest.raceCounts(contest.players().front())) stars.reset(kMostGoals - 1);
    return stars;
}

}  // namespace hairpin::career
