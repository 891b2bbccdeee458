#include <benchmark/benchmark.h>

#include "game/save/profile.hpp"
#include "game/save/record_book.hpp"
#include "tests/support/recorded_lap.hpp"
#include "tests/support/sample_tracks.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::save {
namespace {

/// What the game's own thread pays for a new best lap, with the records of so many other roads stored and read.
void submitLap(benchmark::State& state) {
    const testing::ScratchFolder folder;
    Profile profile(folder.path() / "data", folder.path() / "config");
    content::Level other;
    for (int i = 0; i < state.range(0); ++i) {
        other.road.hash = i;
        folder.write(RecordKey{other.road.hash, sim::kRulesVersion}.stemIn("data") += ".toml",
                     withFormat(kRecordsFormat, recordsToToml({LapRecord{60, {20, 40}}, {{{}, {1, 1000}}}}, "Other")));
        profile.records(other);
    }
    profile.flush();

    const road::Track track = testing::randomLoop(1);
    content::Level level{folder.path() / "track.toml", track, testing::built(track)};
    replay::Replay lap = testing::recordedLap(level, ai::DriverKind::Ai);
    while (state.KeepRunning()) {
        if (!profile.submitLap(level, {60, {20, 40}}, [&] { return lap; })) state.SkipWithError("not a record");
        state.PauseTiming();
        profile.flush();
        ++level.road.hash;  // a road whose file has yet to be looked for is the slower case
        state.ResumeTiming();
    }
}

BENCHMARK(submitLap)->Arg(0)->Arg(10'000)->Iterations(200)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace hairpin::save
