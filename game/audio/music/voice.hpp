#pragma once

#include "game/audio/dsp/filter.hpp"
#include "game/audio/music/score.hpp"

namespace hairpin::audio {

/// One sounding note: up to three oscillators and noise, through a low-pass filter and an envelope.
class Voice {
public:
    /// A silent one.
    Voice() = default;
    /// The instrument must outlive it.
    Voice(const Instrument& instrument, int pitch, float seconds, Frame gain, std::uint32_t seed);

    bool plays(const Instrument& instrument) const { return instrument_ == &instrument; }
    /// How much it would be missed: 0 once it is over.
    float importance() const { return instrument_ == nullptr ? 0 : level_ + (age_ < seconds_ ? 1.0F : 0.0F); }
    void add(Block& out);

private:
    float nextLevel();
    Block oscillate(float hertz);

    const Instrument* instrument_ = nullptr;
    float pitch_ = 0;
    float seconds_ = 0;
    Frame gain_;
    float age_ = 0;
    float level_ = 0;
    bool rising_ = true;
    float sweep_ = 1;  ///< falls to 0, and the filter and the modulation with it
    float bend_ = 0;
    float spread_ = 1;  ///< the ratio of the side oscillators' pitch to the middle one's
    std::array<std::uint32_t, 3> phases_{};
    std::uint32_t modulatorPhase_ = 0;
    float vibratoPhase_ = 0;
    Noise noise_;
    Filter<Frame> filter_;
};

}  // namespace hairpin::audio
