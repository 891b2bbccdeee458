#include <benchmark/benchmark.h>

#include "game/audio/race/soundscape.hpp"
#include "tests/support/recorder.hpp"

namespace hairpin::audio {
namespace {

/// Each iteration is a second of sound, so 10 ms of CPU is 1% of a core.
void timeMix(benchmark::State& state, std::optional<int> station, const Soundscape& soundscape) {
    Sound sound;
    sound.tune(station);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(testing::record(sound, 1, [&] { sound.hear(soundscape); }));
    }
}

Soundscape pack(int listeners, const ChassisSound& chassis) {
    Soundscape soundscape;
    const VehicleSound car{.id = 0, .gain = 0.4F, .engine = {{.turbo = 1}, 0.8F, 1, 4}, .chassis = chassis};
    std::fill_n(soundscape.listeners.begin(), listeners, car);
    soundscape.passers.fill(car);
    return soundscape;
}

void mixMusic(benchmark::State& state) {
    timeMix(state, static_cast<int>(state.range(0)), {});
}

void mixRaceInPack(benchmark::State& state) {
    timeMix(state, 2, pack(1, {.speed = 70}));
}

/// Four players and the nearest rivals, all sliding and boosting along the kerb of a tunnel.
void mixPileUp(benchmark::State& state) {
    Soundscape soundscape = pack(kMaxListeners, {.speed = 70, .squeal = 1, .kerb = 1, .boost = 1});
    soundscape.tunnel = 1;
    timeMix(state, 2, soundscape);
}

constexpr int kSecondsOfSound = 120;
BENCHMARK(mixMusic)->DenseRange(0, 2)->Iterations(kSecondsOfSound)->Unit(benchmark::kMillisecond);
BENCHMARK(mixRaceInPack)->Iterations(kSecondsOfSound)->Unit(benchmark::kMillisecond);
BENCHMARK(mixPileUp)->Iterations(kSecondsOfSound)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::audio
