#include "tests/fuzz/replay/replay_harness.hpp"

#include <stdexcept>

#include "game/replay/ghost.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"

namespace hairpin::testing {
namespace {

constexpr int kMostTicksToVerify = sim::ticksIn(30);
constexpr int kPlacesToLook = 8;

void insist(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

void exerciseGhost(const replay::Ghost& ghost) {
    insist(std::is_sorted(ghost.splits().begin(), ghost.splits().end()), "a ghost's splits ascend");
    for (int i = 0; i <= kPlacesToLook; ++i) {
        const auto pose = ghost.at(ghost.lapTime() * i / kPlacesToLook);
        insist(pose && std::isfinite(pose->distance + pose->offset), "a ghost is somewhere all through its lap");
    }
}

void exercisePlayback(replay::Playback& playback) {
    for (int i = kPlacesToLook; i >= 0; --i) {
        playback.seek(playback.replay().ticks * i / kPlacesToLook);
        playback.step();
        const sim::Race& race = playback.contest().race();
        for (const sim::Car& car : race.cars()) {
            insist(std::isfinite(car.distance + car.offset) && car.lap <= race.laps, "a car is somewhere in the race");
        }
    }
    playback.bestSplits(0);
}

}  // namespace

bool exerciseReplay(std::string_view bytes, bool withRace) {
    road::Diagnostics diagnostics;
    const auto recording = replay::decodeReplay(bytes, diagnostics);
    insist(recording.has_value() != diagnostics.hasErrors(), "there is either a replay or an error");
    if (!recording) return false;
    insist(replay::decodeReplay(encodeReplay(*recording), diagnostics).has_value(), "what was read can be written");
    if (const auto ghost = replay::Ghost::ofBestLap(*recording)) exerciseGhost(*ghost);
    if (!withRace) return true;

    const auto level = courseOf(*recording, diagnostics);
    insist((level != nullptr) != diagnostics.hasErrors(), "there is either a level or an error");
    if (!level) return true;
    replay::Playback playback(*recording, level);
    exercisePlayback(playback);
    if (recording->ticks <= kMostTicksToVerify) {
        const bool verified = verify(*recording, diagnostics).ok;
        insist(verified != diagnostics.hasErrors(), "a replay that fails to verify is told why");
    }
    return true;
}

}  // namespace hairpin::testing
