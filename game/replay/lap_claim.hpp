#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/replay/replay.hpp"

namespace hairpin::replay {

/// What a track's `author_lap` says: a race up to the end of one lap. None of it is believed until it has been run.
struct LapClaim {
    int rulesVersion = sim::kRulesVersion;
    std::uint64_t roadHash = 0;
    std::uint64_t mark = 0;  ///< by which whoever drove it knows it again
    modes::RaceConfig config;
    std::optional<double> start;  ///< where on the road the car was put, if it did not start from the grid
    int lap = 0;                  ///< from 0
    double seconds = 0;           ///< that the lap took
    int ticks = 0;
    std::vector<InputRun> inputs;  ///< of its one player
};

inline constexpr std::size_t kMaxClaimCharacters = std::size_t{256} << 10U;

/// One line of base64, as docs/contributing/replay-format.md describes it.
std::string encodeClaim(const LapClaim& claim);
/// Nothing unless the text is whole, and has every value in range.
std::optional<LapClaim> decodeClaim(std::string_view text);
/// Whether it is undamaged, but only a later release can read it.
bool isClaimFromNewerRelease(std::string_view text);

}  // namespace hairpin::replay
