#pragma once

#include <utility>

#include "game/audio/dsp/signal.hpp"

namespace hairpin::audio {

/// Keeps every sample within kCeiling. It holds a block back, so that the gain is already down when a peak arrives.
class Limiter {
public:
    static constexpr float kCeiling = 0.94F;

    Block process(const Block& next) {
        float peak = kCeiling;
        for (const Frame frame : next) peak = std::max(peak, frame.peak());
        const float from = gain_;
        glide(gain_, 1, kReleaseSeconds);
        gain_ = std::min({gain_, kCeiling / peak, kCeiling / std::exchange(heldPeak_, peak)});
        Block out{};
        addFaded(out, std::exchange(held_, next), {from, from}, {gain_, gain_});
        return out;
    }

private:
    static constexpr float kReleaseSeconds = 0.15F;

    Block held_{};
    float heldPeak_ = kCeiling;
    float gain_ = 1;
};

}  // namespace hairpin::audio
