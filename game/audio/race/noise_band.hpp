#pragma once

#include "game/audio/dsp/filter.hpp"

namespace hairpin::audio {

/// Filtered noise, from which wind, water, stones and flames are made. It costs nothing while it is silent.
class NoiseBand {
public:
    struct Shape {
        float hertz = 1000;
        float q = 0.7F;
        /// Separate clicks a second, or 0 for a steady rush.
        float grains = 0;
    };

    void add(Block& out, Noise& noise, Frame gain, const Shape& shape) {
        if (gain.peak() == 0 && fader_.silent()) return;
        filter_.tune(shape.hertz, shape.q);
        Block block = noise.block();
        if (shape.grains > 0) {
            for (Frame& frame : block) {
                grain_ = noise.chance(shape.grains * kSampleSeconds) ? 1 : grain_ * kGrainDecay;
                frame = frame * grain_;
            }
        }
        filter_.run<&Filter<Frame>::bandPass>(block);
        fader_.add(out, block, gain);
    }

private:
    /// A grain lasts about 2 ms.
    static constexpr float kGrainDecay = 0.988F;

    Filter<Frame> filter_;
    Fader fader_;
    float grain_ = 0;
};

}  // namespace hairpin::audio
