#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace hairpin::audio {

inline constexpr int kSampleRate = 44100;
inline constexpr float kSampleSeconds = 1.0F / kSampleRate;
/// Sound is made a block at a time. Whatever is dear to work out, such as a pitch or a filter's tuning, holds for one.
inline constexpr int kBlockFrames = 64;
inline constexpr float kBlockSeconds = kBlockFrames * kSampleSeconds;

/// One sample for each ear. Full scale is 1.
struct Frame {
    float left = 0;
    float right = 0;

    friend Frame operator+(Frame a, Frame b) { return {a.left + b.left, a.right + b.right}; }
    friend Frame operator-(Frame a, Frame b) { return {a.left - b.left, a.right - b.right}; }
    friend Frame operator*(Frame a, Frame b) { return {a.left * b.left, a.right * b.right}; }
    friend Frame operator*(Frame a, float gain) { return {a.left * gain, a.right * gain}; }
    Frame& operator+=(Frame other) { return *this = *this + other; }
    float middle() const { return (left + right) / 2; }
    float peak() const { return std::max(std::abs(left), std::abs(right)); }
};

using Block = std::array<Frame, kBlockFrames>;

/// Gains of constant power for a place from -1 (left) to 1 (right). Both are 1 in the middle.
inline Frame panned(float pan) {
    pan = std::clamp(pan, -1.0F, 1.0F);
    return {std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

/// Adds a block with a gain that moves from one value to another, because a step would click.
inline void addFaded(Block& out, const Block& in, Frame from, Frame to) {
    const Frame step = (to - from) * (1.0F / kBlockFrames);
    for (int i = 0; i < kBlockFrames; ++i) out[i] += in[i] * (from += step);
}

/// A gain that glides to wherever it is sent.
class Fader {
public:
    /// Adds `in` to `out`. `seconds` is the time constant.
    void add(Block& out, const Block& in, Frame target, float seconds = 0.03F) {
        const Frame from = gain_;
        gain_ += (target - gain_) * (kBlockSeconds / seconds);
        if (target.peak() == 0 && silent()) gain_ = {};
        addFaded(out, in, from, gain_);
    }
    void add(Block& out, const Block& in, float target, float seconds = 0.03F) {
        add(out, in, {target, target}, seconds);
    }
    bool silent() const { return gain_.peak() < 1e-4F; }

private:
    Frame gain_;
};

/// Moves a value one block's worth towards a target, with a time constant.
inline void glide(float& value, float target, float seconds) {
    value += (target - value) * std::min(1.0F, kBlockSeconds / seconds);
}

/// Advances a phase, which runs from 0 to 1, by less than a turn. True when it comes round.
inline bool turn(float& phase, float step) {
    phase += step;
    if (phase < 1) return false;
    phase -= 1;
    return true;
}

/// The sine of a phase from 0 to 1, to a part in a thousand: a parabola, corrected by its square.
inline float sineOf(float phase) {
    const float x = 1 - 2 * phase;
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// Much like tanh: straight near 0, and never beyond 1.
inline float saturate(float x) {
    x = (std::abs(x + 3) - std::abs(x - 3)) / 2;  // a clamp with no branch
    return x * (27 + x * x) / (27 + 9 * x * x);
}

/// White noise from -1 to 1.
class Noise {
public:
    explicit Noise(std::uint32_t seed = 1) : state_(seed * 0x9e3779b9U | 1U) {}

    float next() {
        state_ ^= state_ << 13U;
        state_ ^= state_ >> 17U;
        state_ ^= state_ << 5U;
        return static_cast<float>(static_cast<std::int32_t>(state_)) * 0x1p-31F;
    }
    /// Each ear takes half of the bits.
    Block block() {
        Block frames;
        for (Frame& frame : frames) frame = {next(), static_cast<float>(static_cast<std::int16_t>(state_)) * 0x1p-15F};
        return frames;
    }
    bool chance(float probability) { return std::abs(next()) < probability; }

private:
    std::uint32_t state_;
};

}  // namespace hairpin::audio
