#include "game/modes/overtaking.hpp"

#include "game/modes/passes.hpp"

namespace hairpin::modes {
namespace {

constexpr int kHitPenalty = 2;

}  // namespace

void OvertakingRules::score(Tally& tally, const sim::Race& before, const sim::Race& race, int index) const {
    tally.closePass = false;
    forEachCleanPass(before, race, index, road_, [&](bool close) {
        tally.closePass = close;
        ++tally.passPoints;
    });
    if (race.carSlots[index].collisions != before.carSlots[index].collisions)
        tally.passPoints -= std::min(kHitPenalty, tally.score());
    tally.points += tally.passPoints;
}

}  // namespace hairpin::modes
