#pragma once

#include "game/modes/race_config.hpp"
#include "game/replay/bytes.hpp"
#include "game/replay/formats.hpp"

namespace hairpin::replay {

/// Longer names and car ids are cut short.
inline constexpr std::size_t kMaxNameBytes = 120;

void writeConfig(ByteWriter& out, const modes::RaceConfig& config);

/// If the reader is still ok() afterwards, a contest can be run with the result. It may have no players.
modes::RaceConfig readConfig(ByteReader& in, const Format& format = kFormats.back());

}  // namespace hairpin::replay
