#include "game/save/authorship.hpp"

#include <gtest/gtest.h>

#include "tests/support/authored_track.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::save {
namespace {

using ai::DriverKind;

class Authorship : public ::testing::Test {
protected:
    Profile profileOf(const char* who) const { return {folder.path() / who, folder.path() / who}; }
    /// Returns the lap's time.
    double drive(const char* who, DriverKind driver) const {
        const auto level = testing::levelOf(testing::kKidney);
        replay::Replay race = testing::recordedLap(*level, driver);
        const replay::Ghost ghost = replay::Ghost::ofBestLap(race).value();
        profileOf(who).submitLap(*level, {ghost.lapTime(), ghost.splits(), "wedge", "Player"}, [&] { return race; });
        return ghost.lapTime();
    }
    std::string shared(const char* who, const std::string& stored) const {
        Profile profile = profileOf(who);
        return lapToShare(profile, testing::levelOf(testing::withAuthorLap(testing::kKidney, stored)));
    }
    static double secondsOf(const std::string& lap) {
        return replay::verifyAuthorLap(testing::levelOf(testing::kKidney), lap).ghost.value().lapTime();
    }

    testing::ScratchFolder folder;
};

TEST_F(Authorship, ThePlayersGhostFillsAGapOrReplacesARetiredLap) {
    EXPECT_EQ(shared("ada", "damaged"), "");
    const double seconds = drive("ada", DriverKind::Ai);
    EXPECT_EQ(secondsOf(shared("ada", "")), seconds);
    EXPECT_EQ(secondsOf(shared("ada", "damaged")), seconds);
}

TEST_F(Authorship, OnlyItsAuthorImprovesALapEvenUnderTheSameName) {
    drive("ada", DriverKind::HandsOff);
    const std::string slow = shared("ada", "");
    drive("bob", DriverKind::Ai);
    EXPECT_EQ(shared("bob", slow), slow);
    const double seconds = drive("ada", DriverKind::Ai);
    EXPECT_LT(seconds, secondsOf(slow));
    EXPECT_EQ(secondsOf(shared("ada", slow)), seconds);
}

TEST_F(Authorship, AFasterLapOfTheirOwnStays) {
    std::string fast;
    {
        Profile profile = profileOf("ada");
        fast = signLap(profile, testing::claimOn(testing::kKidney, DriverKind::Ai));
    }
    drive("ada", DriverKind::HandsOff);
    EXPECT_EQ(shared("ada", fast), fast);
}

}  // namespace
}  // namespace hairpin::save
