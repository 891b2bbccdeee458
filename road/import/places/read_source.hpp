#pragma once

#include "road/track/read_track.hpp"

namespace hairpin::road::places {

/// Whether it is named like a map or a zipped track, which only this library reads.
bool isPackedOrMap(const std::filesystem::path& file);

/// Whether it is read as a map, by its name or by how it begins.
bool isMap(const std::filesystem::path& file);

/// Whether it is named like any file that the levels folder may hold.
inline bool isLevelFile(const std::filesystem::path& file) {
    return isTrackFile(file) || isPackedOrMap(file);
}

/// The file's name without its extensions: `monaco` for `monaco.osm.gz`.
std::string stemOf(const std::filesystem::path& file);

/// As road::parseDraft, but from a file, which may also be a map or a KMZ, and with the options' heights.
std::optional<Track> readDraft(const std::filesystem::path& file, Diagnostics& diagnostics,
                               const ImportOptions& options = {});

}  // namespace hairpin::road::places
