#include <gtest/gtest.h>

#include "tests/support/scenes.hpp"
#include "tests/support/small_series.hpp"

namespace hairpin::world {
namespace {

/// The share of a theme in the blend.
float shareOfTheme(const Scene& scene, std::string_view name, double distance) {
    const ThemeSchedule::Change change = scene.themes.changeAt(distance);
    return (scene.themes.ofStage(change.from).name == name ? 1 - change.share : 0) +
           (scene.themes.ofStage(change.to).name == name ? change.share : 0);
}

float largestShareStep(const Scene& scene, std::string_view name) {
    float largest = 0;
    for (int at = -200; at < scene.road().count() + 200; ++at)
        largest = std::max(largest, std::abs(shareOfTheme(scene, name, at + 1) - shareOfTheme(scene, name, at)));
    return largest;
}

TEST(ThemeSchedule, BlendsASectionInAndOutAndTheLaterSectionWins) {
    road::Track track = testing::straightTrack(12);
    track.time = road::TimeOfDay::Night;
    track.sections = {{.range = {2, 12}, .theme = "canyon"},
                      {.range = {5, 8}, .theme = "coast"},
                      {.range = {10, 10.01}, .theme = "alpine"}};
    const auto scene = testing::sceneOf(track);
    EXPECT_EQ(scene->themes.all().size(), 3U);
    EXPECT_EQ(scene->themes.at(199.9).name, "coast");
    EXPECT_EQ(scene->themes.at(200).name, "canyon");
    EXPECT_EQ(scene->themes.at(200).time, road::TimeOfDay::Night);
    for (const auto& [at, share] : {std::pair(-50, 0.0F), {140, 0}, {200, 0.5F}, {260, 1}, {650, 0}, {1500, 1}})
        EXPECT_EQ(shareOfTheme(*scene, "canyon", at), share) << at;
    EXPECT_LT(largestShareStep(*scene, "canyon"), 0.03);
    EXPECT_EQ(std::ranges::count(scene->files(), scene->themes.at(300).files.front()), 1);
}

TEST(ThemeSchedule, BlendsThroughALoopsStartLine) {
    road::Track track = testing::straightTrack(10);
    track.closed = true;
    for (const road::WaypointRange range : {road::WaypointRange{8, 0.2}, {0, 4}, {7, 10}, {9.8, 3}}) {
        track.sections = {{.range = range, .theme = "canyon"}};
        const auto scene = testing::sceneOf(track);
        for (const double lap : {-1000, 0, 3000}) {
            EXPECT_NEAR(shareOfTheme(*scene, "canyon", lap + 100 * range.from), 0.5, 1e-4);
            EXPECT_NEAR(shareOfTheme(*scene, "canyon", lap + 100 * range.to), 0.5, 1e-4);
            EXPECT_EQ(shareOfTheme(*scene, "canyon", lap + 100 * range.from + 61), 1);
        }
        EXPECT_LT(largestShareStep(*scene, "canyon"), 0.013);
    }
}

TEST(ThemeSchedule, AToursStagesHaveSectionsAndAForkKeepsTheThemeBeforeIt) {
    const testing::SmallSeries series;
    const std::string road = "closed = false\nbends = [{ hold = 400 }, { hold = 400 }]\n";
    series.write("a.toml", road + "sections = [{ from = 1, to = 2, theme = 'canyon' }]");
    series.write("b.toml", road + "sections = [{ from = 0, to = 1, theme = 'alpine' }]");
    road::Diagnostics diagnostics;
    const auto scene = loadScene(series.tourFile(), diagnostics);
    ASSERT_TRUE(scene);
    const road::Fork& fork = scene->road().forks.front();
    EXPECT_EQ(shareOfTheme(*scene, "canyon", 400), 0.5);
    EXPECT_EQ(shareOfTheme(*scene, "canyon", fork.nose + 120), 1);
    EXPECT_EQ(scene->themes.at(fork.end() - 1).name, "canyon");
    EXPECT_EQ(shareOfTheme(*scene, "alpine", fork.end()), 1);
    EXPECT_EQ(shareOfTheme(*scene, "alpine", fork.end() + 400), 0.5);
    EXPECT_EQ(shareOfTheme(scene->ofRoute(1), "coast", fork.end()), 1);
    scene->prepareRoute(0, 0);
    EXPECT_EQ(shareOfTheme(scene->ofRoute(1), "coast", fork.end()), 1) << "made again, after being let go";
    EXPECT_LT(largestShareStep(*scene, "alpine"), 0.013);
}

}  // namespace
}  // namespace hairpin::world
