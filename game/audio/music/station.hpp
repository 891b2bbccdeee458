#pragma once

#include <functional>
#include <memory>

#include "game/audio/dsp/signal.hpp"
#include "game/audio/music/score.hpp"

namespace hairpin::audio {

/// A piece of music that goes round for ever.
class MusicStream {
public:
    virtual ~MusicStream() = default;
    virtual Block render() = 0;
};

struct Station {
    std::string title;
    /// Starts the piece from the top, on the audio thread. Null if it can no longer be played.
    std::function<std::unique_ptr<MusicStream>()> open;
    std::vector<std::string> themes;  ///< whose races start with it
};

Station stationOf(Score score);

}  // namespace hairpin::audio
