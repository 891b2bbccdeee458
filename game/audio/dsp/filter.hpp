#pragma once

#include <numbers>

#include "game/audio/dsp/signal.hpp"

namespace hairpin::audio {

/// A two-pole state-variable filter of floats or Frames. Its integrators are trapezoidal, so it stays stable however
/// fast it is retuned.
template <typename Sample>
class Filter {
public:
    /// `q` is the sharpness of the resonance: 0.7 has none.
    void tune(float hertz, float q = 0.7F) {
        const float angle = std::numbers::pi_v<float> * kSampleSeconds * std::clamp(hertz, 10.0F, 18000.0F);
        const float tangent = angle * (15 - angle * angle) / (15 - 6 * angle * angle);
        damping_ = 1 / q;
        const float scale = 2 / (1 + tangent * (tangent + damping_));
        keep_ = scale - 1;
        toBand_ = tangent * scale;
        toLow_ = tangent * toBand_;
    }

    Sample lowPass(Sample in) { return step(in).low; }
    /// With a gain of 1 at the centre.
    Sample bandPass(Sample in) { return step(in).band * damping_; }
    Sample highPass(Sample in) {
        const Outputs outputs = step(in);
        return in - outputs.band * damping_ - outputs.low;
    }

    /// Puts a whole block through one of those, on a copy of the filter that can stay in registers.
    template <Sample (Filter::*pass)(Sample)>
    void run(std::array<Sample, kBlockFrames>& block) {
        Filter copy = *this;
        for (Sample& sample : block) sample = (copy.*pass)(sample);
        *this = copy;
    }

private:
    struct Outputs {
        Sample band;
        Sample low;
    };

    Outputs step(Sample in) {
        const Sample difference = in - low_;
        const Sample band = band_ * keep_ + difference * toBand_;
        const Sample low = low_ + band_ * toBand_ + difference * toLow_;
        // Taking the outputs from the states, and not the reverse, keeps them off the path between samples.
        const Outputs outputs{(band_ + band) * 0.5F, (low_ + low) * 0.5F};
        band_ = band;
        low_ = low;
        return outputs;
    }

    Sample band_{};
    Sample low_{};
    float damping_ = 1;
    float keep_ = 0;
    float toBand_ = 0;
    float toLow_ = 0;
};

}  // namespace hairpin::audio
