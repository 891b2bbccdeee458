#pragma once

#include <span>

#include "game/audio/music/station.hpp"

namespace hairpin::audio {

/// An open Ogg, FLAC or WAV file, which the platform decodes.
class Recording {
public:
    virtual ~Recording() = default;
    virtual int sampleRate() const = 0;
    virtual int channels() const = 0;
    /// Reads on, with the channels interleaved. Returns how many samples there were: 0 at the end.
    virtual std::size_t read(std::span<std::int16_t> samples) = 0;
    virtual void rewind() = 0;
};

/// Gives null for a file that cannot be decoded.
using RecordingOpener = std::function<std::unique_ptr<Recording>(const std::filesystem::path&)>;

/// A station that streams the file, in stereo at the mix's rate. Nothing, with a warning, if it cannot be played.
std::optional<Station> stationOf(const std::filesystem::path& file, const RecordingOpener& open,
                                 road::Diagnostics& diagnostics);

}  // namespace hairpin::audio
