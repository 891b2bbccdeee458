#include <benchmark/benchmark.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "game/editor/model/actions.hpp"
#include "game/editor/scene_cache.hpp"
#include "road/track/write_track.hpp"
#include "tests/support/scenes.hpp"

namespace hairpin::road {
namespace {

/// A hilly loop with a point every 5 m or so, and a pair of bends every 300 m.
Track windingLoop(int kilometres) {
    const int count = 200 * kilometres;
    std::vector<Vec2> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        const double radius = 147.0 * kilometres + 25 * std::sin(24.0 / 7 * kilometres * angle);
        points.push_back(Vec2{std::sin(angle), std::cos(angle)} * radius);
    }
    Track track = testing::trackThrough(points);
    for (Waypoint& point : track.points) point.height = 20 * std::sin(point.position.x / 200);
    return track;
}

void timeBuilding(benchmark::State& state, const Track& track) {
    state.counters["metres"] = testing::built(track).length();
    while (state.KeepRunning()) benchmark::DoNotOptimize(testing::built(track).hash);
}

void buildKilometres(benchmark::State& state) {
    timeBuilding(state, windingLoop(static_cast<int>(state.range(0))));
}

void buildWithLand(benchmark::State& state) {
    Track track = windingLoop(static_cast<int>(state.range(0)));
    track.theme = "alpine";
    const auto scene = testing::sceneOf(track);
    while (state.KeepRunning()) {
        const Road road = testing::built(track);
        benchmark::DoNotOptimize(world::Land(track, road, scene->themes).riseAt(100, 40));
    }
}

void buildWithHugeEase(benchmark::State& state) {
    Track track = windingLoop(7);
    track.ease = 1e6;
    timeBuilding(state, track);
}

void buildWithOverlappingSections(benchmark::State& state) {
    Track track = windingLoop(7);
    track.sections.assign(10'000, {.range = {1, 1399}, .left = Edge::Barrier, .surface = Surface::Dirt});
    timeBuilding(state, track);
}

/// In a gesture an edit rebuilds and checks the road. By itself it also splices the text and reads it back.
void editPoint(benchmark::State& state, bool inGesture) {
    editor::model::Document edited(trackToToml(windingLoop(7)), "winding.toml");
    const Vec2 start = edited.track().points[700].position;
    if (inGesture) edited.beginGesture();
    for (int step = 0; state.KeepRunning(); ++step) {
        if (!dragPoint(edited, 700, start + Vec2{0, 0.1 * (1 + step % 5)}) || !edited.valid()) {
            state.SkipWithError("the point did not move");
        }
    }
    state.counters["metres"] = edited.level()->road.length();
}

/// What the editor's preview adds to each step of a drag.
void editPointPreview(benchmark::State& state) {
    const editor::model::Document edited(trackToToml(windingLoop(7)), "winding.toml");
    const std::array levels{edited.level(), std::make_shared<const content::Level>(*edited.level())};
    editor::SceneCache scenes;
    scenes.update(levels[1]);
    for (int step = 0; state.KeepRunning(); ++step) scenes.update(levels[step % 2]);
    state.counters["objects"] = static_cast<double>(scenes.scene()->placements.size());
}

BENCHMARK(editPointPreview)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editPoint, dragStep, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editPoint, wholeEdit, false)->Unit(benchmark::kMillisecond);
BENCHMARK(buildKilometres)->Arg(7)->Arg(70)->Arg(490)->Unit(benchmark::kMillisecond);
BENCHMARK(buildWithLand)->Arg(7)->Arg(70)->Arg(490)->Unit(benchmark::kMillisecond);
BENCHMARK(buildWithHugeEase)->Unit(benchmark::kMillisecond);
BENCHMARK(buildWithOverlappingSections)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::road
