#pragma once

#include "game/audio/music/recording.hpp"

namespace hairpin::audio {

/// The game's own pieces. Throws std::runtime_error with the file, line and cause if one is broken.
std::vector<Station> builtInStations();

/// The scores and recordings in and under a folder, in order of name. A broken one is reported and left out.
std::vector<Station> stationsIn(const std::filesystem::path& folder, const RecordingOpener& open,
                                road::Diagnostics& diagnostics, bool withMp3 = false);

}  // namespace hairpin::audio
