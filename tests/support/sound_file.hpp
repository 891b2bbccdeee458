#pragma once

#include <stdexcept>

#include "game/platform/audio_file.hpp"
#include "tests/support/recorder.hpp"

namespace hairpin::testing {

/// As WAV, FLAC or Ogg Vorbis, by the file's extension.
inline void writeSoundFile(const std::filesystem::path& file, const Frames& frames, int rate = audio::kSampleRate) {
    std::vector<std::int16_t> samples;
    for (const audio::Frame frame : frames) {
        for (const float sample : {frame.left, frame.right}) {
            samples.push_back(static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX));
        }
    }
    if (!platform::saveStereo(file, samples, rate)) throw std::runtime_error("cannot write " + file.string());
}

}  // namespace hairpin::testing
