#include "game/content/course.hpp"

#include <gtest/gtest.h>

#include "game/modes/simulation.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/recorder.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::replay {
namespace {

class SmallTour : public ::testing::Test {
protected:
    SmallTour() {
        folder.write("a.toml", "closed = false\nbends = [{ hold = 400, rise = 9 }]");
        folder.write("b.toml",
                     "closed = false\nwidth = 9\nbends = [{ enter = 50, hold = 300, leave = 50, radius = 150 }]");
        folder.write("c.toml", "closed = false\nbends = [{ hold = 650, rise = -5 }]");
    }
    std::shared_ptr<const content::Course> load(const std::string& text) {
        return content::loadCourse(folder.write("tour.toml", text), diagnostics);
    }
    std::string refusalOf(const std::string& text) {
        diagnostics = road::Diagnostics();
        return load(text) ? "accepted" : describe(diagnostics.all().front());
    }

    static constexpr const char* kDiamond = R"(stages = [
        { track = "a.toml", left = "b", right = "c" },
        { track = "b.toml", left = "c", right = "c" },
        { track = "c.toml" }])";
    testing::ScratchFolder folder;
    road::Diagnostics diagnostics;
};

TEST_F(SmallTour, TheSideThatTheCarTakesPicksTheStageAndTheReplayVerifies) {
    const auto start = load(kDiamond);
    ASSERT_TRUE(start);
    ASSERT_EQ(start->routes.size(), 3U);
    for (const content::CourseRoute& route : start->routes) {
        modes::Contest contest(start,
                               modes::tourConfig(modes::playerEntrant("Driver", ""), modes::Difficulty::Easy, 1));
        Recorder recorder(contest);
        const auto record = [&](sim::Input input) { recorder.record(contest, {&input, 1}); };
        simulate(contest, ai::DriverKind::Keyboard, record, &route.level->road);
        EXPECT_TRUE(contest.race().carSlots[0].finished) << route.sides;
        EXPECT_EQ(start->routes[contest.route()].sides, route.sides);

        const std::optional<Replay> copy = decodeReplay(encodeReplay(recorder.finish(contest)), diagnostics);
        ASSERT_TRUE(copy);
        EXPECT_TRUE(verify(*copy, diagnostics).ok) << route.sides;
    }
}

TEST_F(SmallTour, ASeekShowsTheRouteAndTheScoreOfThatMoment) {
    const auto start = load(kDiamond);
    for (const content::CourseRoute& route : start->routes) {
        modes::Contest contest(start,
                               modes::tourConfig(modes::playerEntrant("Driver", ""), modes::Difficulty::Easy, 1));
        Recorder recorder(contest);
        simulate(
            contest, ai::DriverKind::Ai,
            [&](sim::Input input) {
                recorder.record(contest, {&input, 1});
            },
            &route.level->road);
        Replay replay = recorder.finish(contest);
        Playback exact(replay, start);
        exact.seek(replay.ticks);
        EXPECT_EQ(&exact.contest().level(), route.level.get());
        EXPECT_EQ(exact.contest().tally().score(), contest.tally().score());

        replay.rulesVersion = 0;
        Playback rough(replay, start);
        for (const int tick : {replay.ticks, 10, replay.ticks * 4 / 5}) {
            exact.seek(tick);
            rough.seek(tick);
            EXPECT_EQ(&rough.contest().level(), route.level.get());
            EXPECT_NEAR(rough.contest().race().carSlots[0].distance, exact.contest().race().carSlots[0].distance, 0.1);
        }
    }
}

TEST_F(SmallTour, ACarGoesStraightOnThroughTheNoseOfAFork) {
    const auto start = load(kDiamond);
    modes::Contest contest(start, {.grid = {modes::playerEntrant("Driver", "")}});
    const double nose = contest.road().forks.front().nose;
    modes::Contest::Snapshot moment = contest.snapshot();
    moment.race.tick = moment.race.startTick;
    moment.race.carSlots[0].distance = nose - 3;
    moment.race.carSlots[0].offset = 8;
    moment.race.carSlots[0].speed = 60;
    contest.restore(moment);
    const sim::Input input({.throttle = 1});
    while (contest.race().carSlots[0].distance < nose) contest.tick({&input, 1});
    EXPECT_EQ(contest.road().forks.front().side, 1);
    EXPECT_DOUBLE_EQ(contest.race().carSlots[0].offset, 8 - road::Fork::kBranchWidth / 2);
    EXPECT_EQ(contest.race().carSlots[0].offRoadTicks, 0);

    contest.restore(moment);
    EXPECT_EQ(contest.road().forks.front().side, -1);
}

TEST_F(SmallTour, AMissingStageOrACycleIsNamed) {
    EXPECT_TRUE(refusalOf("stages = [\n{ track = 'gone.toml' }]")
                    .starts_with(":2:11: error: the stage 'gone.toml' is missing"));
    EXPECT_NE(
        refusalOf(
            "stages = [{ track = 'a.toml', left = 'b', right = 'b' }, { track = 'b.toml', left = 'a', right = 'a' }]")
            .find("cycle, a -> b -> a"),
        std::string::npos);
    EXPECT_NE(refusalOf("stages = [{ track = 'a.toml', left = 'nowhere', right = 'b' }, { track = 'b.toml' }]")
                  .find("nowhere"),
              std::string::npos);
    EXPECT_NE(refusalOf("stages = [{ track = '../a.toml' }]").find("missing"), std::string::npos);
    EXPECT_NE(refusalOf("stages = [{ track = 'tour.toml' }]").find("error"), std::string::npos);
    EXPECT_NE(refusalOf("stages = []").find("from 1 to"), std::string::npos);
}

}  // namespace
}  // namespace hairpin::replay
