#include "game/modes/timed_score.hpp"

#include <utility>
#include "game/modes/par_times.hpp"
#include "game/modes/retire.hpp"

namespace hairpin::modes {

TimedScoreRules::TimedScoreRules(const road::Road& road, const RaceConfig& config, double share)
    : road_(road), seconds_(std::ceil(share * ParTimes(road).raceTime(road, config.laps))) {}

void TimedScoreRules::marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const {
    for (int car = 0; car < race.carCount && tally.over; ++car) retire(race.carSlots[car], inputs[car], road_);
}

void TimedScoreRules::update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const {
    tally.passPoints = 0;
    if (!before.started() || before.carSlots[car].finished || tally.over) return;
    tally.timeLeft = std::max(0.0, tally.timeLeft - sim::kTickSeconds);
    score(tally, before, race, car);
    if (tally.timeLeft > 0 && !race.carSlots[car].finished) return;
    tally.points += std::exchange(tally.unbanked, 0);
    tally.over = !race.carSlots[car].finished;
}

}  // namespace hairpin::modes
