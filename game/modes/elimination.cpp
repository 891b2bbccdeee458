#include "game/modes/elimination.hpp"

#include "game/modes/par_times.hpp"
#include "game/modes/retire.hpp"

namespace hairpin::modes {
namespace {

/// In intervals: the grid needs a while to sort itself out.
constexpr double kFirstWait = 1.4;

}  // namespace

EliminationRules::EliminationRules(const road::Road& road, const RaceConfig& config)
    : road_(road),
      interval_(ParTimes(road).raceTime(road, config.laps) /
                (kFirstWait + std::max<double>(0, static_cast<double>(config.grid.size()) - 2))) {}

Tally EliminationRules::start() const {
    return {.timeLeft = kFirstWait * interval_};
}

void EliminationRules::marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const {
    for (int car = 0; car < race.carCount; ++car) {
        if (tally.out[car] || tally.over) retire(race.carSlots[car], inputs[car], road_);
    }
}

void EliminationRules::update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const {
    tally.justOut = -1;
    if (!before.started() || race.carSlots[car].finished || tally.over) return;
    tally.timeLeft -= sim::kTickSeconds;
    if (tally.timeLeft > 0) return;
    tally.timeLeft = interval_;
    int last = car;
    for (int other = 0; other < race.carCount; ++other) {
        if (!tally.out[other] && race.carSlots[other].position > race.carSlots[last].position) last = other;
    }
    tally.out.set(last);
    tally.justOut = last;
    tally.places[last] = static_cast<std::uint8_t>(race.carCount + 1 - static_cast<int>(tally.out.count()));
    tally.won = last != car && static_cast<int>(tally.out.count()) + 1 == race.carCount;
    tally.over = tally.won || last == car;
    if (tally.over) tally.settlePlaces(race);
}

}  // namespace hairpin::modes
