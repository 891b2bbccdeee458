#pragma once

#include "game/audio/dsp/delay_line.hpp"
#include "game/audio/dsp/signal.hpp"

namespace hairpin::audio {

/// Repeats that bounce from left to right, duller each time.
class Echo {
public:
    Echo(float seconds, float feedback);
    /// Adds the repeats alone.
    void add(Block& out, const Block& in);

private:
    int frames_;
    float feedback_;
    DelayLine<Frame> line_;
    Frame dulled_;
};

/// A hall: diffusers, then delay lines that all feed one another.
class Reverb {
public:
    /// `seconds` is the time to die away by 60 dB.
    explicit Reverb(float seconds);
    /// Adds the reverberation alone.
    void add(Block& out, const Block& in);

private:
    struct Path {
        int frames = 0;
        float gain = 0;
        DelayLine<float> line;
        float dulled = 0;
    };
    float diffuse(float sample);

    std::vector<Path> diffusers_;
    std::vector<Path> paths_;
    float rumble_ = 0;
};

}  // namespace hairpin::audio
