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
        a1_ = 1 / (1 + tangent * (tangent + damping_));
        a2_ = tangent * a1_;
        a3_ = tangent * a2_;
    }

    Sample lowPass(Sample in) { return step(in).low; }
    /// With a gain of 1 at the centre.
    Sample bandPass(Sample in) { return step(in).band * damping_; }
    Sample highPass(Sample in) {
        const Outputs outputs = step(in);
        return in - outputs.band * damping_ - outputs.low;
    }

private:
    struct Outputs {
        Sample band;
        Sample low;
    };

    Outputs step(Sample in) {
        const Sample difference = in - low_;
        const Outputs outputs{band_ * a1_ + difference * a2_, low_ + band_ * a2_ + difference * a3_};
        band_ = outputs.band * 2 - band_;
        low_ = outputs.low * 2 - low_;
        return outputs;
    }

    Sample band_{};
    Sample low_{};
    float damping_ = 1;
    float a1_ = 0;
    float a2_ = 0;
    float a3_ = 0;
};

}  // namespace hairpin::audio
