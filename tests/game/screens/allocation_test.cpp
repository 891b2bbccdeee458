#include <gtest/gtest.h>

#include "game/screens/race/race_screen.hpp"
#include "tests/allocation/counted_new.hpp"
#include "tests/support/events.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::screens {
namespace {

using testing::allocations;

modes::RaceConfig crowdedRace() {
    modes::RaceConfig config = testing::raceWith(sim::kMaxCars - 1, modes::Difficulty::Hard, 1);
    config.traffic = 20;
    config.catchUp = true;
    return config;
}

TEST(Allocation, ATickMakesNone) {
    modes::Contest contest(testing::levelOf(testing::seededCircuit(1)), crowdedRace());
    const std::size_t before = allocations().count;
    ASSERT_GT(before, 0U);
    const sim::Input input({.throttle = 1});
    for (int tick = 0; tick < sim::ticksIn(80); ++tick) contest.tick({&input, 1});
    EXPECT_EQ(allocations().count, before);
}

TEST(Allocation, APlayedFrameMakesNoneOnceItsLettersHaveBeenSeen) {
    road::Diagnostics diagnostics;
    App app;
    app.profile.settings.seenControls = true;
    const auto scene = world::loadScene(content::findLevel("rainwood"), diagnostics);
    ASSERT_TRUE(scene);
    modes::RaceConfig config = crowdedRace();
    config.laps = 3;
    RaceScreen screen(app, {.scene = scene, .config = config, .fixedSeed = true});
    screen.handle(testing::keyDown(input::Key::Up));
    gfx::DrawList list;
    const auto play = [&](int seconds) {
        for (int frame = 0; frame < 60 * seconds; ++frame) {
            screen.update(1.0 / 60);
            list.reset(1280, 720);
            screen.draw(list);
        }
    };
    play(31);
    screen.restart();
    play(1);
    const std::size_t before = allocations().count;
    play(30);
    EXPECT_EQ(allocations().count, before);
    EXPECT_GT(screen.session().contest().race().carSlots[sim::kMaxCars - 1].distance, 300);
}

}  // namespace
}  // namespace hairpin::screens
