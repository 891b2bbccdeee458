#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <numbers>

#include "road/check/faults.hpp"
#include "road/track/read_track.hpp"
#include "tests/allocation/counted_new.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::road {
namespace {

void timeLoading(benchmark::State& state, const std::string& text) {
    while (state.KeepRunning()) {
        const std::size_t before = testing::allocations().bytes;
        Diagnostics diagnostics;
        const Track track = parseTrack(text, "a.toml", diagnostics).value();
        const Road road = testing::built(track);
        warnOfFaults(track, road, diagnostics);
        state.counters["bytes"] = static_cast<double>(testing::allocations().bytes - before);
        state.counters["metres"] = road.length();
    }
}

/// A hilly, winding loop with a point every 10 m or so.
void loadLoop(benchmark::State& state) {
    const auto kilometres = static_cast<double>(state.range(0));
    std::string text = "points = [\n";
    for (int i = 0; i < 100 * state.range(0); ++i) {
        const double angle = 2 * std::numbers::pi * i / (100 * kilometres);
        const double wave = std::sin(24.0 / 7 * kilometres * angle);
        const Vec2 place = Vec2{std::sin(angle), std::cos(angle)} * (147 * kilometres + 25 * wave);
        text += fmt::format("[{:.2f}, {:.2f}, {:.2f}],\n", place.x, place.y, 5 * wave);
    }
    timeLoading(state, text + "]");
}

/// The crossing check's hard cases: all of the road over one spot, climbing at a slope given in percent.
void loadCoil(benchmark::State& state) {
    timeLoading(state, fmt::format("closed = false\nbends = [{{ hold = {}, radius = 20, rise = {} }}]",
                                   1000 * state.range(0), 10 * state.range(0) * state.range(1)));
}

BENCHMARK(loadLoop)->Arg(7)->Arg(70)->Arg(490)->Unit(benchmark::kMillisecond);
BENCHMARK(loadCoil)->ArgsProduct({{7, 70, 490}, {0, 6}})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::road
