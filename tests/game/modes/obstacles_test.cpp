#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>

#include "game/content/car_catalog.hpp"
#include "game/content/stock_cars.hpp"
#include "game/modes/par_times.hpp"
#include "game/modes/simulation.hpp"
#include "road/math/random.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::modes {
namespace {

using testing::built;

std::shared_ptr<const content::Level> faultLevel(const char* name) {
    road::Diagnostics ignored;
    return content::loadLevel(testing::faultSample(name), ignored);
}

sim::Race raceOn(std::shared_ptr<const content::Level> level, ai::DriverKind driver, int rivals,
                 std::uint64_t seed = 0) {
    RaceConfig config{.grid = {playerEntrant("Player", "")}, .traffic = level->track.traffic, .seed = seed};
    addRivals(config, rivals);
    Contest contest(std::move(level), config);
    simulate(contest, driver);
    return contest.race();
}

TEST(Obstacles, NobodyIsTrappedOnTheRoadsThatUsedToTrap) {
    for (const char* name : {"stuck-gate.toml", "stuck-one.toml", "stuck-loop.toml"}) {
        for (const auto driver : {ai::DriverKind::Ai, ai::DriverKind::HandsOff}) {
            const sim::Race race = raceOn(faultLevel(name), driver, 11);
            for (const sim::Car& car : race.cars()) EXPECT_TRUE(car.finished) << name;
        }
    }
}

TEST(Obstacles, APinnedCarStandsStillAndIsOnItsWayWithinThreeSeconds) {
    const auto level = faultLevel("stuck-gate.toml");
    sim::Race race = sim::startRace(level->road, {{sim::Handling()}});
    const sim::Car& car = race.carSlots[0];
    const sim::Input input({.throttle = 1});
    while (car.collisions == 0) sim::step(race, level->road, {&input, 1});
    const double pinnedAt = car.distance;
    double slowest = car.speed;
    for (int tick = 0; tick < sim::ticksIn(3); ++tick) {
        sim::step(race, level->road, {&input, 1});
        slowest = std::min(slowest, car.speed);
    }
    EXPECT_EQ(slowest, 0);
    EXPECT_GT(car.distance, pinnedAt + 10);
    EXPECT_EQ(car.offRoad, 0);
}

TEST(Obstacles, ACarThatWaitsOrHoldsItsBrakeIsLeftWhereItIs) {
    const road::Road road = built(testing::straightTrack(3));
    for (const sim::Input input :
         {sim::Input(), sim::Input({.throttle = 1, .brake = 1}), sim::Input({.throttle = 0.07})}) {
        sim::Race race = sim::startRace(road, {{sim::Handling()}});
        for (int tick = 0; tick < sim::ticksIn(5); ++tick) sim::step(race, road, {&input, 1});
        EXPECT_EQ(race.carSlots[0].speed, 0);
    }
}

TEST(Obstacles, ComputerDriversGoRoundATyreStackAndMedalTimesDoNotSuffer) {
    const auto level = faultLevel("obstacle.toml");
    for (const auto driver : {ai::DriverKind::Ai, ai::DriverKind::Keyboard}) {
        EXPECT_EQ(raceOn(level, driver, 0).carSlots[0].collisions, 0);
    }
    road::Track clear = level->track;
    clear.scenery.clear();
    EXPECT_NEAR(ParTimes(level->road).bestLap(), ParTimes(built(clear)).bestLap(), 0.1);
}

/// A loop or a stage of any width, partly walled, icy or in a tunnel, with solid things strewn over it.
std::shared_ptr<const content::Level> strewnRoad(std::uint64_t seed, int objects, double largest) {
    road::Random random(seed);
    road::Track track =
        testing::trackThrough({{0, 0}, {0, 200}, {90, 290}, {200, 200}, {140, 60}, {110, -90}}, random.chance(0.5));
    track.width = road::kMinWidth * std::pow(road::kMaxWidth / road::kMinWidth, random.unit());
    track.traffic = random.below(4);
    const std::array edges{road::Edge::Open, road::Edge::Barrier, road::Edge::Water};
    track.sections = {{.range = {0, 3}, .left = edges[random.below(3)], .right = edges[random.below(3)]},
                      {.range = {2, 4},
                       .structure = static_cast<road::Structure>(random.below(3)),
                       .surface = static_cast<road::Surface>(random.below(3))}};
    for (int i = 0; i < objects; ++i) {
        const double from = random.between(0.2, 4.5);
        track.scenery.push_back({.range = {from, from + (random.chance(0.3) ? 0.3 : 0)},
                                 .side = static_cast<road::Side>(random.below(3)),
                                 .kind = "tyres",
                                 .every = random.between(2, 25),
                                 .offset = random.between(-track.width, 3),
                                 .solid = random.between(0.2, largest)});
    }
    return std::make_shared<content::Level>(content::Level{"", track, built(track)});
}

TEST(Obstacles, EveryCarFinishesWhateverIsStrewnOverTheRoad) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const auto driver = static_cast<ai::DriverKind>(seed % ai::kDriverNames.size());
        const sim::Race race = raceOn(strewnRoad(seed, 14, seed % 3 == 0 ? 10 : 2), driver, 7, seed);
        for (const sim::Car& car : race.cars()) EXPECT_TRUE(car.finished) << "seed " << seed;
    }
}

TEST(Obstacles, TheBestDriverSeldomTouchesAnythingWhereThereIsAWayThrough) {
    int roads = 0;
    int clean = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        content::Level level = *strewnRoad(seed, 6, 1);
        level.track.traffic = 0;
        if (!road::findBlockages(level.road, 1).empty()) continue;
        ++roads;
        const sim::Race race = raceOn(std::make_shared<content::Level>(level), ai::DriverKind::Ai, 0);
        if (race.carSlots[0].collisions == 0) ++clean;
    }
    RecordProperty("clean", fmt::format("{} of {}", clean, roads));
    EXPECT_GE(roads, 30);
    EXPECT_GE(clean, roads * 9 / 10);
}

TEST(StockCars, RetuningOneNeedsNewRules) {
    for (const content::CarSpec& car : content::builtInCars()) {
        EXPECT_TRUE(content::isStock(car.id, car.handling, sim::kRulesVersion))
            << car.id << ": raise sim::kRulesVersion, and add the new tuning to stock_cars.cpp";
    }
}

TEST(StockCars, NoLapCountsInARaceWithAModifiedOne) {
    for (const int modified : {-1, 0, 1}) {
        RaceConfig config{.grid = {playerEntrant("Player", "")}};
        addRivals(config, 1);
        if (modified >= 0) config.grid[modified].handling.braking += 0.5;
        EXPECT_EQ(Contest(faultLevel("obstacle.toml"), config).lapCounts(1, 0), modified < 0);
    }
}

}  // namespace
}  // namespace hairpin::modes
