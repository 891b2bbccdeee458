#pragma once

#include "road/text/toml_reader.hpp"
#include "road/track/limits.hpp"
#include "road/track/track.hpp"

/// The parts of the TOML track reader.
namespace hairpin::road {

inline constexpr Range kWidthRange{kMinWidth, kMaxWidth};
inline constexpr Range kLanesRange{1, kMaxLanes};

/// Reads `points` or `bends`.
void readShape(TomlTable& root, Track& track, Diagnostics& diagnostics);

/// Reads `checkpoints`, `sections` and `scenery`.
void readPlacements(TomlTable& root, Track& track);

/// Ends the reading of a table in the list `listName`. A key of the whole track that slipped in is an error.
void checkLeftoverKeys(TomlTable& table, std::string_view listName);

}  // namespace hairpin::road
