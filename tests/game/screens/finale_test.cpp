#include "game/screens/race/finale.hpp"

#include <gtest/gtest.h>

#include "tests/support/race_study.hpp"

namespace hairpin::screens {
namespace {

/// Flat out to the finish, behind a rival whose top speed is so much of the player's.
class FinaleOfADash : public ::testing::Test {
protected:
    Finale finish(double rivalsSpeed) {
        modes::RaceConfig config{.grid = {modes::playerEntrant("Rival", ""), modes::playerEntrant("Player", "")}};
        config.grid.front().player = false;
        config.grid.front().handling.topSpeed *= rivalsSpeed;
        session_.emplace(profile_, content::Course::of(testing::levelOf(testing::straightTrack(4))), config);
        const sim::Input input({.throttle = 1});
        while (!session_->contest().playersFinished()) session_->tick({&input, 1});
        return {*session_, std::nullopt};
    }

    double gapSeconds() const {
        const std::span<const sim::Car> cars = session_->contest().race().cars();
        return std::abs(cars[0].distance - cars[1].distance) / cars[1].speed;
    }

    save::Profile profile_ = save::Profile::inMemory();
    std::optional<RaceSession> session_;
};

TEST_F(FinaleOfADash, IsPhotographedExactlyWhenItIsClose) {
    int photographs = 0;
    for (int step = 0; step < 50; ++step) {
        const Finale finale = finish(0.55 + 0.01 * step);
        EXPECT_EQ(finale.pace() == 0, gapSeconds() < 0.15) << step;
        photographs += finale.pace() == 0 ? 1 : 0;
    }
    EXPECT_GT(photographs, 0);
    EXPECT_LT(photographs, 25);
}

TEST_F(FinaleOfADash, RunsSlowlyFromBesideTheRoadAndCanBeSkipped) {
    Finale finale = finish(0.5);
    EXPECT_LT(finale.pace(), 0.5);
    EXPECT_GT(finale.post(), 400);
    finale.skip();
    EXPECT_FALSE(finale.over());
    finale.update(2);
    EXPECT_EQ(finale.pace(), 1);
    EXPECT_FALSE(finale.post());
    finale.skip();
    EXPECT_TRUE(finale.over());
}

}  // namespace
}  // namespace hairpin::screens
