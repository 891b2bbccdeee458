#include <gtest/gtest.h>

#include <set>

#include "game/content/car_catalog.hpp"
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
        EXPECT_LT(study.twitchesPerMinute, 12);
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
    const std::vector<content::CarSpec>& cars = content::allCars();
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

}  // namespace
}  // namespace hairpin::testing
