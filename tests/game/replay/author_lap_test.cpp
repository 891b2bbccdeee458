#include "game/replay/author_lap.hpp"

#include <gtest/gtest.h>

#include "road/math/random.hpp"
#include "tests/game/replay/recordings.hpp"
#include "tests/support/authored_track.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::replay {
namespace {

class AuthorsLap : public ::testing::Test {
protected:
    std::string whyRetired(const std::function<void(LapClaim&)>& forge) const {
        LapClaim forged = claim;
        forge(forged);
        const AuthorLap lap = verifyAuthorLap(level, encodeClaim(forged));
        EXPECT_EQ(lap.ghost.has_value(), lap.whyRetired.empty());
        return lap.whyRetired;
    }

    std::shared_ptr<const content::Level> level = testing::levelOf(testing::kKidney);
    Replay race = testing::recordedLap(*level, ai::DriverKind::Ai);
    LapClaim claim = claimBestLap(race).value();
};

TEST_F(AuthorsLap, ComesOutOfATrackFileAsTheGhostThatWasDriven) {
    const Ghost driven = Ghost::ofBestLap(race).value();
    const auto carried = testing::levelOf(testing::withAuthorLap(testing::kKidney, encodeClaim(claim)));
    const Ghost ghost = verifyAuthorLap(carried).ghost.value();
    EXPECT_EQ(carried->road.hash, level->road.hash);
    EXPECT_EQ(ghost.splits(), driven.splits());
    EXPECT_EQ(ghost.at(5).value().distance, driven.at(5).value().distance);
    EXPECT_FALSE(hasRetiredLap(carried));
    EXPECT_FALSE(hasRetiredLap(level));
}

TEST_F(AuthorsLap, MayBeFromARaceButIsNeverOneThatDidNotCount) {
    testing::Recording recording;
    Replay busy = recording.runToFinish();
    CarRecord& car = busy.cars[busy.firstPlayer()];
    const std::size_t best = car.bestLap().value();
    const auto timeCarried = [&] {
        return verifyAuthorLap(testing::Recording::shortLoop(), encodeClaim(claimBestLap(busy).value()))
            .ghost.value()
            .lapTime();
    };
    EXPECT_EQ(timeCarried(), car.lapTime(best));
    car.laps[best].counts = false;
    EXPECT_EQ(timeCarried(), car.lapTime(1 - best));
    car.laps[1 - best].counts = false;
    EXPECT_FALSE(claimBestLap(busy));
}

TEST_F(AuthorsLap, IsRetiredInReverseAndMirrored) {
    const testing::ScratchFolder folder;
    const auto file = folder.write("a.toml", testing::withAuthorLap(testing::kKidney, encodeClaim(claim)));
    for (const road::ImportOptions& options : {road::ImportOptions{.reverse = true}, {.mirror = true}}) {
        road::Diagnostics diagnostics;
        const auto turned = content::loadLevel(file, diagnostics, options);
        EXPECT_EQ(verifyAuthorLap(turned).whyRetired, "it was driven on a different road");
    }
}

TEST_F(AuthorsLap, IsNotBelievedIfForged) {
    EXPECT_EQ(whyRetired([](LapClaim&) {}), "");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.seconds -= 0.001; }), "its inputs don't lead to its time");
    EXPECT_EQ(whyRetired([](LapClaim& lap) {
                  lap.inputs = {{sim::Input(), lap.ticks}};
              }),
              "its inputs don't lead to its time");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.config.grid[0].handling.topSpeed = 100; }),
              "a car in it is not a stock one");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.config.grid[0].car = "mine"; }), "a car in it is not a stock one");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.start = 400; }), "it did not begin at the start line");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.config.grid[0].player = false; }), "it was not driven by one player");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.config.grid.push_back(lap.config.grid[0]); }),
              "it was not driven by one player");
    EXPECT_EQ(whyRetired([](LapClaim& lap) { lap.lap = 1; }), "its text is damaged");
    EXPECT_EQ(whyRetired([](LapClaim& lap) {
                  lap.inputs = {{sim::Input(), lap.ticks = kMaxTicks}};
              }),
              "its race is too long to run again");
}

TEST_F(AuthorsLap, IsRetiredIfItsTextIsDamaged) {
    const std::string text = encodeClaim(claim);
    std::string changed = text;
    changed[text.size() / 2] = changed[text.size() / 2] == 'A' ? 'B' : 'A';
    for (const std::string& damaged : {changed, text.substr(0, text.size() / 2), text + text, std::string("1:23.4"),
                                       text + std::string(kMaxClaimCharacters, ' ')}) {
        EXPECT_EQ(verifyAuthorLap(level, damaged).whyRetired, "its text is damaged");
    }
    EXPECT_TRUE(verifyAuthorLap(level, text.substr(0, 70) + "\r\n  " + text.substr(70)).ghost);
}

TEST_F(AuthorsLap, OfALaterReleaseIsNotShownButIsKept) {
    ++claim.rulesVersion;
    const auto carried = testing::levelOf(testing::withAuthorLap(testing::kKidney, encodeClaim(claim)));
    EXPECT_FALSE(verifyAuthorLap(carried).ghost);
    EXPECT_FALSE(hasRetiredLap(carried));
}

TEST_F(AuthorsLap, AnyRaceThatItCanDescribeIsRunSafely) {
    road::Random random(1);
    for (int round = 0; round < 40; ++round) {
        EXPECT_NE(whyRetired([&](LapClaim& lap) {
                      lap.config.mode = static_cast<modes::Mode>(random.below(3));
                      lap.config.laps = 1 + random.below(road::kMaxLaps);
                      lap.config.traffic = random.below(road::kMaxTraffic + 1);
                      lap.config.countdownTicks = random.below(200);
                      addRivals(lap.config, random.below(sim::kMaxCars));
                      lap.lap = random.below(lap.config.laps);
                      if (round % 2 == 0) lap.start = random.unit() * level->road.length();
                      lap.ticks = 400;
                      lap.inputs = {{sim::Input::fromBits(static_cast<std::uint16_t>(random.next())), lap.ticks}};
                  }),
                  "");
    }
}

}  // namespace
}  // namespace hairpin::replay
