#include <benchmark/benchmark.h>

#include "game/screens/demonstration.hpp"
#include "tests/allocation/counted_new.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::screens {
namespace {

/// The simulation and the draw list of each frame of a race, with counts of the frames that allocate.
void frameOfARace(benchmark::State& state) {
    constexpr int kFramesAMinute = 3600;
    App app;
    road::Diagnostics diagnostics;
    modes::RaceConfig config = testing::raceWith(sim::kMaxCars - 1, modes::Difficulty::Normal, 1);
    config.laps = road::kMaxLaps;
    Demonstration race(app, world::loadScene(content::findLevel("harvest-home"), diagnostics), config);
    gfx::DrawList list;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const std::size_t before = testing::allocations().count;
        race.advance(2);
        list.reset(1280, 720);
        race.presenter().draw(list);
        const bool allocated = testing::allocations().count > before;
        state.counters["allocating_in_minute_" + std::to_string(1 + frame / kFramesAMinute)] += allocated ? 1 : 0;
    }
}

BENCHMARK(frameOfARace)->Iterations(4 * 3600)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::screens
