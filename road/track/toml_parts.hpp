#pragma once

#include "road/text/toml_reader.hpp"
#include "road/track/limits.hpp"
#include "road/track/track.hpp"

/// The parts of the TOML track reader.
namespace hairpin::road {

inline constexpr Range kWidthRange{kMinWidth, kMaxWidth};
inline constexpr Range kLanesRange{1, kMaxLanes};
inline constexpr Range kCoordinateRange{-kMaxCoordinate, kMaxCoordinate};
inline constexpr Range kBendLengthRange{0, kMaxRoadLength};
inline constexpr Range kWaypointRange{0, kMaxPoints};
inline constexpr Range kEveryRange{2, 10'000};
inline constexpr Range kOffsetRange{-kMaxWidth, 500};
inline constexpr Range kScaleRange{0.1, 20};
inline constexpr Range kSolidRange{0, 10};

/// Reads `points` or `bends`.
void readShape(TomlTable& root, Track& track, Diagnostics& diagnostics);

/// Reads `checkpoints`, `prompts`, `sections` and `scenery`.
void readPlacements(TomlTable& root, Track& track);

/// Ends the reading of a table in the list `listName`. A key of the whole track that slipped in is an error.
void checkLeftoverKeys(TomlTable& table, std::string_view listName);

}  // namespace hairpin::road
