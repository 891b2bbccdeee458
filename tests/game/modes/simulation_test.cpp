#include "game/modes/simulation.hpp"

#include <gtest/gtest.h>

#include "game/content/course.hpp"
#include "tests/support/built_in_levels.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::modes {
namespace {

using ai::DriverKind;

sim::Car soloLap(const std::shared_ptr<const content::Level>& level, DriverKind driver) {
    Contest contest(level, {.grid = {playerEntrant("Driver", "")}});
    simulate(contest, driver);
    return contest.race().carSlots[0];
}

TEST(Levels, EachIsFreeOfWarningsAndFairToAKeyboard) {
    ASSERT_GE(testing::builtInTracks().size(), 24U);
    for (const std::filesystem::path& file : testing::builtInTracks()) {
        SCOPED_TRACE(file.string());
        road::Diagnostics diagnostics(file.string());
        const auto level = content::loadLevel(file, diagnostics);
        for (const road::Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << describe(diagnostic);
        ASSERT_TRUE(level);
        const sim::Car keyboard = soloLap(level, DriverKind::Keyboard);
        EXPECT_TRUE(keyboard.finished);
        EXPECT_LT(keyboard.offRoadTicks, 0.05 * keyboard.drivenTicks);
        EXPECT_LT(keyboard.finishTime(), 1.2 * soloLap(level, DriverKind::Ai).finishTime());
    }
}

TEST(Levels, EveryRouteOfTheGrandTourCanBeFinishedWithAKeyboardAndNoneWithoutHands) {
    road::Diagnostics diagnostics;
    const auto start = content::loadCourse(testing::sourceFolder() / "levels/tours/grand-tour.toml", diagnostics);
    for (const road::Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << describe(diagnostic);
    ASSERT_TRUE(start);
    ASSERT_EQ(start->routes.size(), 8U);
    const Contest fresh(start, tourConfig(playerEntrant("Driver", ""), Difficulty::Easy, 0));
    for (const content::CourseRoute& route : start->routes) {
        Contest contest = fresh;
        simulate(contest, DriverKind::Keyboard, {}, &route.level->road);
        EXPECT_TRUE(contest.race().carSlots[0].finished) << route.sides;
        EXPECT_EQ(&contest.level(), route.level.get()) << route.sides;
    }
    Contest contest = fresh;
    simulate(contest, DriverKind::HandsOff);
    EXPECT_TRUE(contest.tally().over);
}

TEST(Drivers, SkillMattersOnARoadWithHardCorners) {
    std::vector<road::Bend> bends;
    for (const double radius : {25, -60, 18, -35, 90, -22}) {
        bends.push_back({.hold = 280});
        bends.push_back({.enter = 20, .hold = 1.5 * std::abs(radius), .leave = 20, .radius = radius});
    }
    const road::Track track = testing::trackOfBends(bends);
    const auto level = std::make_shared<content::Level>(content::Level{"", track, testing::built(track)});
    const double best = soloLap(level, DriverKind::Ai).finishTime();
    EXPECT_GT(soloLap(level, DriverKind::Keyboard).finishTime(), best);
    EXPECT_GT(soloLap(level, DriverKind::FlatOut).finishTime(), 1.05 * best);
    EXPECT_GT(soloLap(level, DriverKind::HandsOff).finishTime(), 1.3 * best);
}

TEST(Drivers, TheKeyboardDriverUsesWholeKeysThatActLate) {
    const road::Track track = testing::randomLoop(1);
    Contest contest(std::make_shared<content::Level>(content::Level{"", track, testing::built(track)}),
                    {.grid = {playerEntrant("Driver", "")}, .countdownTicks = 0});
    std::vector<sim::Input> inputs;
    simulate(contest, DriverKind::Keyboard, [&](sim::Input input) { inputs.push_back(input); });
    const auto pressed = std::find_if(inputs.begin(), inputs.end(), [](sim::Input input) { return input.bits() != 0; });
    EXPECT_EQ(pressed - inputs.begin(), sim::ticksIn(0.2));
    for (const sim::Input input : inputs) {
        for (const double control : {input.steer(), input.throttle(), input.brake()})
            ASSERT_EQ(control, std::round(control));
    }
}

}  // namespace
}  // namespace hairpin::modes
