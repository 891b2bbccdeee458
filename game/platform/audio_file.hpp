#pragma once

#include "game/audio/music/recording.hpp"

namespace hairpin::platform {

/// Null unless it is an Ogg Vorbis, FLAC or WAV file. It needs no audio device.
std::unique_ptr<audio::Recording> openRecording(const std::filesystem::path& file);

}  // namespace hairpin::platform
