#include <gtest/gtest.h>

#include "tests/display/running_game.hpp"

namespace hairpin::testing {
namespace {

std::string stripOfWidth(const std::string& width) {
    return "closed = false\nwidth = " + width + "\npoints = [[0, 0], [0, 4000], [0, 9000]]\n";
}

TEST(LiveReload, AGoodSaveChangesTheRoadAndABadOneKeepsIt) {
    const ScratchFolder home;
    const std::filesystem::path track = home.write("strip.toml", stripOfWidth("12"));
    RunningGame game(home, {"play", track.string(), "--rivals", "0"});
    game.hold("Up");
    const std::string firstRoad = game.waitFor([](const CarReport& car) { return car.speed > 20; }).road;

    std::filesystem::rename(home.write("strip.toml.new", stripOfWidth("20")), track);
    const std::string secondRoad = game.waitFor([&](const CarReport& car) { return car.road != firstRoad; }).road;
    const std::vector<CarReport> reports = game.reports();
    const auto after =
        std::find_if(reports.begin(), reports.end(), [&](const CarReport& car) { return car.road == secondRoad; });
    const CarReport& before = *(after - 1);
    EXPECT_GE(after->speed, before.speed);
    EXPECT_NEAR(after->distance - before.distance, (after->time - before.time) * (after->speed + before.speed) / 2,
                0.2);

    home.write("strip.toml", stripOfWidth("-3"));
    ASSERT_TRUE(eventually([&] { return game.process().errors().find("strip.toml:2:9: error") != std::string::npos; }));
    const double brokenAt = game.reports().back().distance;
    EXPECT_EQ(game.waitFor([&](const CarReport& car) { return car.distance > brokenAt + 10; }).road, secondRoad);
}

}  // namespace
}  // namespace hairpin::testing
