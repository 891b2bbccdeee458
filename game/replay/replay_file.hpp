#pragma once

#include <filesystem>
#include <optional>

#include "game/replay/envelope.hpp"
#include "game/replay/replay.hpp"

namespace hairpin::replay {

inline constexpr std::string_view kReplayExtension = ".replay";

/// The bytes of a replay file, as docs/contributing/replay-format.md describes them.
std::string encodeReplay(const Replay& replay);

/// Nothing, and an error that says why, unless the bytes are a whole replay with every value in range.
std::optional<Replay> decodeReplay(std::string_view bytes, road::Diagnostics& diagnostics);
std::optional<Replay> readReplay(const std::filesystem::path& file, road::Diagnostics& diagnostics);

}  // namespace hairpin::replay
