#pragma once

#include <string>

#include "road/track/track_keys.hpp"

/// The documents that follow the tables of road/track/track_keys.cpp.
namespace hairpin::testing {

/// `format` belongs to the file, so no member of a track stands for it.
road::KeyInfo formatKey();

/// The text of docs/track.schema.json.
std::string trackSchema();

/// docs/tracks.md with the table under each `<!-- scripts/track-docs: NAME -->` written afresh. Throws if a mark is
/// missing.
std::string withKeyTables(std::string page);

}  // namespace hairpin::testing
