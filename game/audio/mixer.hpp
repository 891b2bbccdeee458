#pragma once

#include "game/audio/cue.hpp"
#include "game/audio/dsp/limiter.hpp"
#include "game/audio/music/ensemble.hpp"
#include "game/audio/music/station.hpp"
#include "game/audio/race/race_mixer.hpp"
#include "game/audio/volumes.hpp"

namespace hairpin::audio {

/// Everything that is heard, mixed. It belongs to the audio thread.
class Mixer {
public:
    /// Throws std::runtime_error if the file of cues is broken.
    Mixer();

    void play(Cue cue, Frame gain);
    /// The race sounds so until it is told otherwise, or fades out if it is told nothing for a moment.
    void hear(const Soundscape& soundscape) { race_.hear(soundscape); }
    /// Null turns the radio off. The station must outlive the mixer.
    Block render(const Volumes& volumes, const Station* station);

private:
    void addMusic(Block& out, float gain, const Station* station);
    void addCues(Block& out, float gain);

    Score cueScore_;
    Ensemble cueBand_;
    std::array<const SongSection*, kCueNames.size()> cueSections_{};
    /// One for each cue: played again, it starts over while its notes ring on.
    std::array<Playhead, kCueNames.size()> cuePlayheads_;
    Fader cueFader_;

    const Station* station_ = nullptr;
    std::unique_ptr<MusicStream> music_;
    Fader musicFader_;

    RaceMixer race_;
    Limiter limiter_;
};

}  // namespace hairpin::audio
