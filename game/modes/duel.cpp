#include "game/modes/duel.hpp"

#include "game/modes/retire.hpp"

namespace hairpin::modes {

void DuelRules::marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const {
    for (int car = 0; car < race.carCount && tally.over; ++car) retire(race.carSlots[car], inputs[car], road_);
}

void DuelRules::update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const {
    const int rival = car == 0 ? race.carCount - 1 : 0;
    // The lead stands as it was when the first of them crossed the line.
    if (tally.over || before.carSlots[car].finished || before.carSlots[rival].finished) return;
    tally.lead = std::clamp(race.carSlots[car].distance - race.carSlots[rival].distance, -kKnockout, kKnockout);
    tally.over = std::abs(tally.lead) == kKnockout;
    tally.won = tally.lead == kKnockout;
    if (!tally.over) return;
    tally.out.set(tally.won ? rival : car);
    tally.settlePlaces(race);
}

}  // namespace hairpin::modes
