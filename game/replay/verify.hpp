#pragma once

#include "game/replay/replay.hpp"

namespace hairpin::replay {

struct Verification {
    bool ok = false;
    int ticks = 0;                ///< how many were run
    std::uint64_t stateHash = 0;  ///< that they led to
};

/// Why this release can't run a replay's inputs again on the road built from its track; nothing if it can.
/// A race under earlier rules is worth a try, as what has changed since may never have come up in it.
std::optional<std::string> whyNotRepeatable(const Replay& replay, const road::Road& road);

/// Why a run of its inputs did not come out as recorded.
std::string whyResultDiffers(const Replay& replay);

/// Runs the race again from its inputs. It passes if the last state, the lap times, the splits and the keyframes all
/// come out as recorded; otherwise an error says why not.
Verification verify(const Replay& replay, road::Diagnostics& diagnostics);

}  // namespace hairpin::replay
