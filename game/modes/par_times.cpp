#include "game/modes/par_times.hpp"

#include "game/ai/test_driver.hpp"

namespace hairpin::modes {
namespace {

/// Of the best lap, in the order of Medal.
constexpr std::array<double, 4> kMedalShares{0, 1.25, 1.11, 1.035};
/// A flying start saves a few seconds, which on a longer loop than this isn't worth a second lap's wait.
constexpr double kLongestFlyingLap = 30'000;
/// On a road that defeats the driver, the rest is reckoned at this speed.
constexpr double kCrawl = 3;

}  // namespace

ParTimes::ParTimes(const road::Road& road, const Watcher& watch) {
    const sim::Handling standard;
    sim::Race race = sim::startRace(road, {{standard}, road.length() < kLongestFlyingLap ? 2 : 1});
    ai::TestDriver driver(ai::DriverKind::Ai, road, standard);
    const sim::Car& car = race.carSlots[0];
    const std::size_t sectors = road.checkpoints.size() + 1;
    while (!car.finished && car.distance > kCrawl * (race.time() - 60)) {
        const sim::Input input = driver.drive(race, 0);
        step(race, road, {&input, 1});
        if (watch) watch(car.distance, car.speed);
        for (const sim::Event& event : race.events()) {
            const bool timed = event.kind == sim::EventKind::Checkpoint || event.kind == sim::EventKind::Lap;
            if (timed && splits_.size() < sectors) splits_.push_back(event.value);
        }
    }
    while (splits_.size() < sectors) {
        const double distance = splits_.size() + 1 < sectors ? road.checkpoints[splits_.size()] : road.length();
        splits_.push_back(race.time() + (distance - car.distance) / kCrawl);
    }
    bestLap_ = car.lap > 0 ? car.bestLapTime() : splits_.back();
}

double ParTimes::timeFor(Medal medal) const {
    return std::ceil(10 * bestLap_ * kMedalShares[static_cast<std::size_t>(medal)]) / 10;
}

Medal ParTimes::medalFor(double lapTime) const {
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (lapTime > 0 && lapTime <= timeFor(medal)) return medal;
    }
    return Medal::None;
}

}  // namespace hairpin::modes
