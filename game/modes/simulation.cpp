#include "game/modes/simulation.hpp"

namespace hairpin::modes {
namespace {

/// A car that averages less than this is getting nowhere.
constexpr double kWalkingPace = 4;
constexpr double kGraceSeconds = 60;

}  // namespace

bool gettingSomewhere(const sim::Car& car, const sim::Race& race) {
    return !car.finished && car.distance > (race.time() - kGraceSeconds) * kWalkingPace;
}

bool anyCarGettingSomewhere(const sim::Race& race) {
    return std::any_of(race.cars().begin(), race.cars().end(),
                       [&](const sim::Car& car) { return gettingSomewhere(car, race); });
}

void simulate(Contest& contest, ai::DriverKind driver, const std::function<void(sim::Input)>& afterTick,
              const road::Road* route) {
    const int player = contest.players().front();
    ai::TestDriver testDriver(driver, contest.course()->isTour && route != nullptr ? *route : contest.road(),
                              contest.config().grid[player].handling, {}, contest.config().traits().pursuit);

    // Cars that the rules have taken out will never finish.
    while (anyCarGettingSomewhere(contest.race()) && !contest.tally().over &&
           !(contest.tally().out.any() && contest.playersFinished())) {
        const sim::Input input = testDriver.drive(contest.race(), player);
        contest.tick({&input, 1});
        if (afterTick) afterTick(input);
    }
}

}  // namespace hairpin::modes
