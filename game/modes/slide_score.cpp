#include "game/modes/slide_score.hpp"

#include <utility>
#include "game/sim/slide.hpp"

namespace hairpin::modes {
namespace {

constexpr double kPointsPerSlideMetre = 5;

}  // namespace

void SlideScoreRules::score(Tally& tally, const sim::Race& before, const sim::Race& race, int index) const {
    const sim::Car& car = race.carSlots[index];
    tally.chain = car.chain + 1;
    if (car.slideTicks > 0) {
        tally.unbanked +=
            kPointsPerSlideMetre * car.speed * sim::kTickSeconds * std::max(sim::slideGrade(car), 1) * tally.chain;
        if (car.collisions != before.carSlots[index].collisions) tally.unbanked = 0;
        return;
    }
    const bool endedWell = std::ranges::any_of(race.events(), [=](const sim::Event& event) {
        return event.kind == sim::EventKind::Kick && event.car == index;
    });
    const double earned = std::floor(std::exchange(tally.unbanked, 0));
    if (!endedWell) return;
    tally.points += earned;
    tally.passPoints = static_cast<int>(earned);
}

}  // namespace hairpin::modes
