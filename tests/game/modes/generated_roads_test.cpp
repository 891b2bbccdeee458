#include <gtest/gtest.h>

#include "road/generate/circuit.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::testing {
namespace {

TEST(GeneratedCircuits, TheKeyboardDriverStaysOnThemAndTheyDifferInSpeedAndAir) {
    std::vector<double> speeds;
    std::vector<double> flights;
    for (int seed = 0; seed < 32; ++seed) {
        SCOPED_TRACE(seed);
        const LevelPointer level = levelOf(road::generateCircuit(seed, {}).track);
        const sim::Car car = firstLap(level, ai::DriverKind::Keyboard);
        ASSERT_TRUE(car.finished);
        EXPECT_LT(car.offRoadTicks, 0.05 * car.drivenTicks);
        speeds.push_back(level->road.length() / car.lapTime(0));
        flights.push_back(1.0 * car.airTicks / sim::kTicksPerSecond);
    }
    EXPECT_LT(std::ranges::min(speeds), 55);
    EXPECT_GT(std::ranges::max(speeds), 75);
    EXPECT_LT(std::ranges::min(flights), 2);
    EXPECT_GT(std::ranges::max(flights), 8);
}

}  // namespace
}  // namespace hairpin::testing
