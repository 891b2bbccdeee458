#pragma once

#include "road/track/read_track.hpp"

namespace hairpin::road {

/// Reads all that it can, so that every problem is reported; the track is of use only if there were no errors.
std::optional<Track> readTomlTrack(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics);

}  // namespace hairpin::road
