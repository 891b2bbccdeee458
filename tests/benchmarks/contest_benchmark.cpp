#include <benchmark/benchmark.h>

#include "tests/support/race_study.hpp"

namespace hairpin::modes {
namespace {

/// Each iteration is the first minute of a race of 20 computer drivers, when the field is at its closest.
/// The argument is the traffic. The target for `times_real_time` is 500.
void raceOfTwentyCars(benchmark::State& state) {
    constexpr int kSeconds = 60;
    RaceConfig config = testing::raceWith(sim::kMaxCars - 1, Difficulty::Hard, 1);
    config.grid.back().player = false;
    config.traffic = static_cast<int>(state.range(0));
    config.countdownTicks = 0;
    Contest contest(testing::levelOf(testing::seededCircuit(1)), config);
    const Contest::Snapshot grid = contest.snapshot();
    while (state.KeepRunning()) {
        contest.restore(grid);
        for (int tick = 0; tick < sim::ticksIn(kSeconds); ++tick) contest.tick({});
        benchmark::DoNotOptimize(stateHash(contest.race()));
    }
    state.counters["times_real_time"] = benchmark::Counter(kSeconds, benchmark::Counter::kIsIterationInvariantRate);
}

BENCHMARK(raceOfTwentyCars)->Arg(0)->Arg(24)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::modes
