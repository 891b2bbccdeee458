#pragma once

#include "game/audio/dsp/space.hpp"
#include "game/audio/music/voice.hpp"

namespace hairpin::audio {

/// A place in a section that is being played.
struct Playhead {
    const SongSection* section = nullptr;
    Frame gain{1, 1};
    double tick = 0;
    std::size_t nextNote = 0;

    bool over() const { return section == nullptr || (tick >= section->ticks && nextNote == section->notes.size()); }
};

/// A score's instruments and their mixing desk.
class Ensemble {
public:
    /// The score must outlive it.
    explicit Ensemble(const Score& score);

    /// Moves on by a block, and starts the notes that it passes.
    void advance(Playhead& playhead);
    Block render();

private:
    static constexpr std::size_t kVoices = 48;

    struct Channel {
        Filter<Frame> speaker;  ///< takes the fizz off distortion
        Filter<Frame> lowCut;
        float gain = 0;
    };
    void start(const Note& note, Frame gain);
    /// Nothing if the instrument is silent.
    std::optional<Block> renderChannel(const Instrument& instrument, Channel& channel);

    const Score& score_;
    std::array<Voice, kVoices> voices_;
    std::array<Channel, kMaxInstruments> channels_;
    Echo echo_;
    Reverb reverb_;
    std::uint32_t notesPlayed_ = 0;
    float pump_ = 0;  ///< 1 at a kick, and falling
    float ducking_ = 0;
    float quietSeconds_;
};

}  // namespace hairpin::audio
