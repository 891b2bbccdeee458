#include "tests/network/smoothing_study.hpp"

#include <numeric>

#include "game/net/race_view.hpp"

namespace hairpin::testing {
namespace {

using road::Vec2;
using Places = std::array<Vec2, sim::kMaxCars>;

struct TrueTick {
    Places places;
    std::bitset<sim::kMaxCars> touching;
};

struct DrawnTick {
    int tick = 0;
    double smoothedTick = 0;
    Places smoothed;
    Places shown;
    std::bitset<sim::kMaxCars> near;
};

Places placesIn(const sim::Race& race) {
    Places places;
    for (int car = 0; car < race.carCount; ++car)
        places[car] = {race.carSlots[car].offset, race.carSlots[car].distance};
    return places;
}

Errors summarise(std::vector<double> errors) {
    if (errors.empty()) return {};
    const auto high = errors.begin() + std::ssize(errors) * 99 / 100;
    std::nth_element(errors.begin(), high, errors.end());
    return {std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(errors.size()), *high};
}

SmoothingStudy compare(const std::vector<DrawnTick>& drawn, const std::vector<TrueTick>& truth, int ownCar) {
    SmoothingStudy study;
    std::vector<double> smoothed;
    std::vector<double> near;
    std::vector<double> own;
    for (std::size_t i = 2; i < drawn.size(); ++i) {
        const DrawnTick& now = drawn[i];
        const auto past = static_cast<std::size_t>(now.smoothedTick);
        for (int car = 0; car < sim::kMaxCars; ++car) {
            const double errorNow = length(now.shown[car] - truth.at(now.tick).places[car]);
            if (car == ownCar) {
                own.push_back(errorNow);
                continue;
            }
            if (now.near[car]) near.push_back(errorNow);
            const Vec2 then = lerp(truth.at(past).places[car], truth.at(past + 1).places[car],
                                   now.smoothedTick - std::floor(now.smoothedTick));
            smoothed.push_back(length(now.smoothed[car] - then));
            if (now.shown[car].y < drawn[i - 1].shown[car].y) ++study.backwardSteps;
            // A collision is a true jump in velocity.
            if (truth.at(past).touching[car] || truth.at(past + sim::ticksIn(0.3)).touching[car]) continue;
            const Vec2 change = now.smoothed[car] - drawn[i - 1].smoothed[car] * 2.0 + drawn[i - 2].smoothed[car];
            study.largestVelocityJump = std::max(study.largestVelocityJump, length(change) / sim::kTickSeconds);
        }
    }
    study.smoothed = summarise(std::move(smoothed));
    study.near = summarise(std::move(near));
    study.own = summarise(std::move(own));
    return study;
}

}  // namespace

SmoothingStudy studySmoothing(const std::shared_ptr<const content::Level>& level, net::Smoothing method,
                              const LinkQuality& quality, double seconds, const std::filesystem::path& cacheFolder) {
    Paddock paddock(level, {.playersNeeded = 1, .gridSize = sim::kMaxCars, .laps = road::kMaxLaps}, cacheFolder);
    Paddock::Player& player = paddock.join(quality);
    player.client->setSmoothing(method);
    std::vector<DrawnTick> drawn;
    player.hooks.show = [&](const sim::Race& race) {
        if (!race.started() || race.time() > seconds) return;
        const net::RaceView& view = player.client->view();
        DrawnTick tick{
            .tick = race.tick, .smoothedTick = view.drawnTime() / sim::kTickSeconds, .shown = placesIn(race)};
        for (int car = 0; car < race.carCount; ++car) {
            tick.smoothed[car] = view.smoothedPlace(car);
            tick.near[car] = view.nearness(car) == 1;
        }
        drawn.push_back(tick);
    };

    paddock.runUntil([&] { return paddock.server->contest() != nullptr; });
    const MemoryNetwork::Link before = paddock.network.link(0);
    std::vector<TrueTick> truth;
    const auto recordUntilDone = [&] {
        if (paddock.server->contest() == nullptr) throw std::runtime_error("the race ended early");
        const sim::Race& race = paddock.server->contest()->race();
        truth.resize(race.tick + 1);
        truth.back().places = placesIn(race);
        for (int car = 0; car < race.carCount; ++car) truth.back().touching[car] = race.carSlots[car].contactTicks > 0;
        return race.time() > seconds + 1;
    };
    paddock.runUntil(recordUntilDone, 2 * seconds + 10);

    SmoothingStudy study = compare(drawn, truth, player.client->car());
    const double elapsed = static_cast<double>(truth.size()) * sim::kTickSeconds;
    study.bytesDown = static_cast<double>(paddock.network.link(0).down.bytes - before.down.bytes) / elapsed;
    study.bytesUp = static_cast<double>(paddock.network.link(0).up.bytes - before.up.bytes) / elapsed;
    return study;
}

}  // namespace hairpin::testing
