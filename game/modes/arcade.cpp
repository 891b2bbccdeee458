#include "game/modes/arcade.hpp"

#include "game/modes/par_times.hpp"
#include "game/modes/passes.hpp"

namespace hairpin::modes {
namespace {

/// The clock allows this multiple of the par time, in the order of Difficulty.
constexpr std::array<double, 3> kAllowanceShares{1.34, 1.19, 1.09};
constexpr double kStartingSpare = 6;
/// The par time is for an empty road, and grows by this share for each vehicle of traffic.
constexpr double kTimePerVehicle = 0.0036;
constexpr double kTwoWayTimePerVehicle = 0.0056;
constexpr double kCoastingBrake = 0.3;

constexpr double kPointsPerMetre = 2;
constexpr double kPointsPerSlideSecond = 250;
constexpr double kPointsPerAirSecond = 400;
constexpr double kPointsPerToken = 50;
constexpr double kPointsPerSpareSecond = 1000;
constexpr int kPointsPerPass = 100;
constexpr int kMostChain = 9;

void scorePasses(Tally& state, const sim::Race& before, const sim::Race& race, int index, const road::Road& road) {
    if (race.carSlots[index].collisions != before.carSlots[index].collisions) state.chain = 0;
    forEachCleanPass(before, race, index, road, [&](bool close) {
        state.closePass = close;
        state.chain = std::min(state.chain + 1, kMostChain);
        state.passPoints += kPointsPerPass * state.chain * (close ? 2 : 1);
    });
    state.points += state.passPoints;
}

}  // namespace

ArcadeRules::ArcadeRules(const road::Road& road, const RaceConfig& config) : road_(road) {
    const ParTimes par(road);
    double before = 0;
    for (const double split : par.splits()) {
        const std::size_t sector = allowances_.size();
        const double start = sector == 0 ? 0 : road.checkpoints[sector - 1];
        const double end = sector < road.checkpoints.size() ? road.checkpoints[sector] : road.length();
        const bool twoWay = road.segmentAt((start + end) / 2).oncoming > 0;
        const double forTraffic = 1 + config.traffic * (twoWay ? kTwoWayTimePerVehicle : kTimePerVehicle);
        allowances_.push_back((split - before) * forTraffic *
                              kAllowanceShares[static_cast<std::size_t>(config.difficulty)]);
        before = split;
    }
}

Tally ArcadeRules::start() const {
    return {.timeLeft = std::ceil(allowances_.front() + kStartingSpare)};
}

sim::Input ArcadeRules::limit(sim::Input input, const Tally& state) const {
    if (state.timeLeft > 0) return input;
    return sim::Input({.steer = input.steer(), .brake = std::max(input.brake(), kCoastingBrake)});
}

void ArcadeRules::update(Tally& state, const sim::Race& before, const sim::Race& race, int car) const {
    state.secondsGained = state.passPoints = 0;
    const sim::Car& driven = race.carSlots[car];
    if (!before.started() || before.carSlots[car].finished || state.over) return;

    state.timeLeft = std::max(0.0, state.timeLeft - sim::kTickSeconds);
    const double pace = driven.speed / driven.handling.topSpeed;
    state.points += (1 - driven.offRoad) * pace * kPointsPerMetre * driven.speed * sim::kTickSeconds;
    if (driven.slideTicks > 0) state.points += kPointsPerSlideSecond * (1 + driven.chain) * sim::kTickSeconds;
    if (driven.airborne()) state.points += kPointsPerAirSecond * sim::kTickSeconds;
    state.points += kPointsPerToken * (driven.tokens - before.carSlots[car].tokens);
    scorePasses(state, before, race, car, road_);

    for (const sim::Event& event : race.events()) {
        if (event.car != car) continue;
        if (event.kind == sim::EventKind::Checkpoint) state.secondsGained += allowances_[event.index + 1];
        if (event.kind == sim::EventKind::Lap && !driven.finished) state.secondsGained += allowances_.front();
        if (event.kind == sim::EventKind::Finish) state.points += kPointsPerSpareSecond * state.timeLeft;
    }
    state.timeLeft += state.secondsGained;
    state.over = state.timeLeft == 0 && driven.speed == 0 && !driven.finished;
}

}  // namespace hairpin::modes
