#include <gtest/gtest.h>

#include <set>

#include <map>
#include "game/content/car_catalog.hpp"
#include "game/content/level.hpp"
#include "tests/support/built_in_levels.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::testing {
namespace {

using ai::DriverKind;
using modes::Difficulty;

int keyboardWins(Difficulty difficulty, ai::Assists assists = {}) {
    int wins = 0;
    for (const int seed : {1, 2, 3, 4}) {
        const RaceStudy study = studyRace(levelOf(seededCircuit(seed)), raceWith(modes::kUsualRivals, difficulty, seed),
                                          DriverKind::Keyboard, assists);
        wins += study.player.position == 1 ? 1 : 0;
        EXPECT_GT(study.positionEarly, 2);
        if (assists.throttle) {
            EXPECT_LE(study.mostKeysHeld, 2);
        }
    }
    return wins;
}

TEST(Difficulties, AKeyboardWinsMostRacesOnEasyAndFewOnHard) {
    EXPECT_GE(keyboardWins(Difficulty::Easy), 3);
    EXPECT_LE(keyboardWins(Difficulty::Hard), 1);
}

TEST(Difficulties, AssistsWinOnEasyWithTwoKeys) {
    EXPECT_GE(keyboardWins(Difficulty::Easy, {true, true, true}), 3);
}

TEST(Field, RacesCleanlyToTheFinishOnAnyRoad) {
    for (const road::Track& track : {seededCircuit(1), seededCircuit(6, road::Surface::Ice),
                                     withWidth(seededCircuit(1), 4), withWidth(seededCircuit(1), 6), tinyLoop()}) {
        SCOPED_TRACE(track.width);
        modes::RaceConfig config = raceWith(sim::kMaxCars - 1, Difficulty::Normal, 1, 2);
        config.traffic = 12;
        const RaceStudy study = studyRace(levelOf(track), config, DriverKind::Ai);
        EXPECT_EQ(study.unfinished, 0);
        EXPECT_GE(study.placesChanged, 8);
        EXPECT_LT(study.hitsPerMinute, 2);
        EXPECT_LT(study.twitchesPerMinute, 4);
        EXPECT_LT(study.offRoadShare, 0.02);
    }
}

TEST(Field, CatchUpEasesOffOnlyALittleForAPlayerFarBehind) {
    const auto leadersTime = [level = levelOf(seededCircuit(1))](bool catchUp) {
        modes::RaceConfig config = raceWith(1, Difficulty::Normal, 1);
        config.catchUp = catchUp;
        return studyRace(level, config, DriverKind::HandsOff).race.carSlots[0].finishTime();
    };
    const double slowing = leadersTime(true) / leadersTime(false);
    EXPECT_GT(slowing, 1.005);
    EXPECT_LT(slowing, 1.05);
}

TEST(Cars, EachIsFastestSomewhereAndNoneIsFarOff) {
    const std::vector<content::CarSpec>& cars = content::builtInCars();
    ASSERT_GE(cars.size(), 5U);
    std::vector<LevelPointer> levels{levelOf(seededCircuit(6, road::Surface::Ice)), levelOf(straightTrack(30)),
                                     levelOf(straightTrack(4)), levelOf(tinyLoop())};
    for (int seed = 1; seed <= 8; ++seed) levels.push_back(levelOf(seededCircuit(seed)));
    std::set<std::ptrdiff_t> winners;
    std::vector<double> behind(cars.size());
    for (const LevelPointer& level : levels) {
        for (const DriverKind driver : {DriverKind::Ai, DriverKind::Keyboard}) {
            std::vector<double> times(cars.size());
            for (std::size_t i = 0; i < cars.size(); ++i) times[i] = soloTime(level, cars[i].id, driver);
            const auto best = std::min_element(times.begin(), times.end());
            winners.insert(best - times.begin());
            for (std::size_t i = 0; i < cars.size(); ++i) behind[i] += times[i] / *best - 1;
        }
    }
    EXPECT_EQ(winners.size(), cars.size());
    EXPECT_LT(*std::max_element(behind.begin(), behind.end()), 0.06 * 2 * static_cast<double>(levels.size()));
}

std::vector<LevelPointer> builtInLevels(const road::ImportOptions& options = {}) {
    std::vector<LevelPointer> levels;
    road::Diagnostics diagnostics;
    for (const std::filesystem::path& file : builtInTracks())
        levels.push_back(content::loadLevel(file, diagnostics, options));
    EXPECT_TRUE(diagnostics.all().empty());
    return levels;
}

TEST(BuiltInLevels, EachHasItsOwnPaceAndMostPunishDrivingFlatOut) {
    std::vector<double> paces;
    int punishing = 0;
    int airy = 0;
    for (const LevelPointer& level : builtInLevels()) {
        const sim::Car best = firstLap(level, DriverKind::Ai);
        EXPECT_EQ(best.collisions, 0) << level->file;
        airy += best.airTicks >= sim::kTicksPerSecond ? 1 : 0;
        if (level->file.stem() == "eagles-stair") {
            EXPECT_LT(3.6 * best.slowestSpeed, 110);
        }
        if (!level->road.closed) continue;
        paces.push_back(3.6 * level->road.length() / best.finishTime());
        punishing += firstLap(level, DriverKind::FlatOut).finishTime() > 1.15 * best.finishTime() ? 1 : 0;
    }
    EXPECT_LE(std::ranges::min(paces), 200);
    EXPECT_GE(std::ranges::max(paces), 280);
    EXPECT_GE(2 * punishing, std::ssize(paces));
    EXPECT_GE(airy, 6);
}

TEST(BuiltInLevels, AKeyboardGetsRoundEachEitherWayWithinAFifthOfTheBest) {
    for (const bool turned : {false, true}) {
        for (const LevelPointer& level : builtInLevels({.reverse = turned, .mirror = turned})) {
            const sim::Car car = firstLap(level, DriverKind::Keyboard);
            ASSERT_TRUE(car.finished) << level->file;
            EXPECT_LT(car.finishTime(), 1.2 * firstLap(level, DriverKind::Ai).finishTime()) << level->file;
            EXPECT_LT(car.offRoadTicks, 0.05 * car.drivenTicks) << level->file;
        }
    }
}

TEST(Hairpins, CrashingThroughOneIsSlowerThanBrakingForIt) {
    for (const road::Edge outside : {road::Edge::Open, road::Edge::Barrier}) {
        road::Track track =
            trackOfBends({{.hold = 900}, {.enter = 20, .hold = 45, .leave = 20, .radius = 20}, {.hold = 500}});
        track.sections.push_back({.range = {0, 3}, .left = outside});
        const sim::Car crashing = firstLap(levelOf(track), DriverKind::FlatOut);
        EXPECT_GT(crashing.collisions, 0);
        EXPECT_GT(crashing.finishTime(), firstLap(levelOf(track), DriverKind::Keyboard).finishTime() + 0.5);
    }
}

TEST(Rivals, NoneIsBestInMostRaces) {
    std::map<std::string, int> wins;
    for (int seed = 1; seed <= 20; ++seed)
        ++wins[bestRival(levelOf(seededCircuit(seed)), raceWith(modes::kUsualRivals, Difficulty::Normal, seed, 1))];
    EXPECT_GE(wins.size(), 5U);
    for (const auto& [name, count] : wins) EXPECT_LE(count, 8) << name;
}

TEST(Rivals, EachCharacterHasTheRoadThatSuitsIt) {
    using enum modes::Character;
    const auto timeOn = [](const road::Track& track, modes::Character character) {
        modes::RaceConfig config = raceWith(1, Difficulty::Normal, 3, 1);
        config.grid[0].character = character;
        config.grid[0].talent = 0.25;
        return studyRace(levelOf(track), config, DriverKind::HandsOff).race.carSlots[0].finishTime();
    };
    std::vector<road::Bend> stops;
    std::vector<road::Bend> sweeps;
    for (int corner = 0; corner < 12; ++corner) {
        const double way = corner % 2 == 0 ? 1 : -1;
        stops.insert(stops.end(), {{.hold = 350}, {.enter = 10, .hold = 20, .leave = 10, .radius = 20 * way}});
        sweeps.push_back({.enter = 50, .hold = 200, .leave = 50, .radius = 80 * way});
    }
    EXPECT_LT(timeOn(trackOfBends(stops), LateBraker), timeOn(trackOfBends(stops), Slipstreamer));
    EXPECT_LT(timeOn(trackOfBends(sweeps), Slider), timeOn(trackOfBends(sweeps), LateBraker));
    EXPECT_LT(timeOn(straightTrack(60), Slipstreamer), timeOn(straightTrack(60), Slider));
    EXPECT_LT(timeOn(trackOfBends({stops.begin(), stops.begin() + 5}), FastStarter),
              timeOn(trackOfBends({stops.begin(), stops.begin() + 5}), Steady));
}

TEST(Rivals, TakeRampsAndPadsAndMissHazards) {
    using enum road::ItemKind;
    road::Track track = trackOfBends({{.hold = 3000}});
    track.width = 16;
    for (const auto& [at, kind, offset] :
         {std::tuple(0.2, Oil, 0.0), {0.3, Ramp, -5.0}, {0.45, Puddle, 0.5}, {0.6, BoostPad, 5.0}, {0.7, Cones, -0.5}})
        track.items.push_back({.range = {at, at}, .kind = kind, .offset = offset});
    modes::Contest contest(levelOf(track), raceWith(1, Difficulty::Normal, 1, 1));
    std::vector<road::ItemKind> met;
    for (const sim::Input standing; !contest.race().carSlots[0].finished;) {
        contest.tick({&standing, 1});
        for (const sim::Event& event : contest.race().events()) {
            if (event.kind == sim::EventKind::Item) met.push_back(contest.road().items[event.index].kind);
        }
    }
    EXPECT_EQ(met, (std::vector{Ramp, BoostPad}));
}

}  // namespace
}  // namespace hairpin::testing
