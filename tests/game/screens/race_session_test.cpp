#include "game/screens/race/race_session.hpp"

#include <gtest/gtest.h>

#include "game/ai/test_driver.hpp"
#include "game/replay/verify.hpp"
#include "tests/support/recorded_lap.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::screens {
namespace {

class TimeTrial : public ::testing::Test {
protected:
    void driveUntil(RaceSession& session, ai::DriverKind kind, const std::function<bool()>& done) const {
        ai::TestDriver driver(kind, level->road, config.grid[0].handling);
        while (!done()) {
            const sim::Input input = driver.drive(session.contest().race(), 0);
            session.tick({&input, 1});
        }
    }
    void finish(RaceSession& session, ai::DriverKind kind) const {
        driveUntil(session, kind, [&] { return session.contest().playersFinished(); });
    }

    save::Profile profile = save::Profile::inMemory();
    std::shared_ptr<const content::Level> level = testing::sceneOf(testing::randomLoop(3))->level;
    modes::RaceConfig config{.mode = modes::Mode::TimeTrial, .grid = {modes::playerEntrant("Driver", "")}};
};

TEST_F(TimeTrial, TheBestLapIsKeptAndComesBackAsTheGhost) {
    RaceSession fast(profile, content::Course::of(level), config);
    EXPECT_FALSE(fast.ghost());
    finish(fast, ai::DriverKind::Ai);
    const double lap = fast.contest().race().carSlots[0].lapTime(0);
    EXPECT_TRUE(fast.achievements().bestLap);

    RaceSession slow(profile, content::Course::of(level), config);
    ASSERT_TRUE(slow.ghost());
    EXPECT_EQ(slow.splitsToBeat().back(), lap);
    finish(slow, ai::DriverKind::HandsOff);
    EXPECT_FALSE(slow.achievements().bestLap);
    EXPECT_EQ(profile.records(*level).bestLap->time, lap);
}

TEST_F(TimeTrial, TheAuthorsGhostIsRacedUntilThePlayerHasAFasterOne) {
    const auto author = replay::Ghost::ofBestLap(testing::recordedLap(*level, ai::DriverKind::FlatOut)).value();
    const auto raced = [&](GhostChoice choice) {
        RaceSession session(profile, content::Course::of(level), config);
        session.offerAuthorsGhost(author, choice);
        EXPECT_EQ(session.racesAuthor(), session.ghost() && session.ghost()->lapTime() == author.lapTime());
        return session.racesAuthor();
    };
    EXPECT_TRUE(raced(GhostChoice::Faster));
    EXPECT_FALSE(raced(GhostChoice::Own));

    RaceSession session(profile, content::Course::of(level), config);
    session.offerAuthorsGhost(author, GhostChoice::Faster);
    EXPECT_TRUE(session.splitsToBeat().empty());
    finish(session, ai::DriverKind::HandsOff);
    EXPECT_EQ(session.ghost().value().lapTime(), author.lapTime());
    EXPECT_TRUE(raced(GhostChoice::Faster));

    RaceSession better(profile, content::Course::of(level), config);
    better.offerAuthorsGhost(author, GhostChoice::Faster);
    finish(better, ai::DriverKind::Ai);
    EXPECT_LT(better.ghost().value().lapTime(), author.lapTime());
    EXPECT_FALSE(raced(GhostChoice::Faster));
    EXPECT_TRUE(raced(GhostChoice::Author));
}

TEST_F(TimeTrial, ARewoundLapSetsNoRecordButItsReplayStillVerifies) {
    RaceSession session(profile, content::Course::of(level), config);
    driveUntil(session, ai::DriverKind::HandsOff, [&] { return session.contest().race().time() > 8; });
    for (int step = 0; step < 100; ++step) ASSERT_TRUE(session.rewind());
    finish(session, ai::DriverKind::Ai);
    EXPECT_FALSE(profile.records(*level).bestLap);
    road::Diagnostics diagnostics;
    EXPECT_TRUE(replay::verify(*session.replay(), diagnostics).ok);
}

}  // namespace
}  // namespace hairpin::screens
