#pragma once

#include "game/audio/music/recording.hpp"

namespace hairpin::platform {

/// Null unless it is an Ogg Vorbis, FLAC or WAV file. It needs no audio device.
std::unique_ptr<audio::Recording> openRecording(const std::filesystem::path& file);

/// As WAV, FLAC or Ogg Vorbis, by the extension. Samples alternate, left first.
[[nodiscard]] bool saveStereo(const std::filesystem::path& file, std::span<const std::int16_t> samples, int rate);

bool decodesMp3();

}  // namespace hairpin::platform
