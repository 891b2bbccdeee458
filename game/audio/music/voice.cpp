#include "game/audio/music/voice.hpp"

#include "road/math/scalar.hpp"

namespace hairpin::audio {
namespace {

constexpr float kVibratoHertz = 5.6F;
constexpr float kFaintest = 0.002F;

/// Wraps like a phase, for a negative number of turns too.
std::uint32_t phaseOf(float turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * Wavetable::kTurn));
}

}  // namespace

Voice::Voice(const Instrument& instrument, int pitch, float seconds, Frame gain, std::uint32_t seed)
    : instrument_(&instrument),
      pitch_(static_cast<float>(pitch)),
      seconds_(instrument.note && instrument.sustain == 0 ? 8 * instrument.decay : seconds),  // a drum rings on
      gain_(gain),
      bend_(instrument.bend),
      spread_(std::exp2(instrument.detune / 1200)),
      noise_(seed) {
    phases_ = {0, phaseOf(noise_.next()), phaseOf(noise_.next())};
}

float Voice::nextLevel() {
    float level = level_;
    if (age_ >= seconds_) {
        glide(level, 0, instrument_->release);
    } else if (rising_) {
        level = std::min(1.0F, level + kBlockSeconds / instrument_->attack);
        rising_ = level < 1;
    } else {
        glide(level, instrument_->sustain, instrument_->decay);
    }
    return level < kFaintest && !(rising_ && age_ < seconds_) ? 0 : level;
}

Block Voice::oscillate(float hertz) {
    const Wavetable& table = wavetable(instrument_->wave, hertz);
    const float turns = hertz * kSampleSeconds;
    const std::array steps{phaseOf(turns), phaseOf(turns * spread_), phaseOf(turns / spread_)};
    std::array<std::uint32_t, kBlockFrames> modulation{};
    if (instrument_->fm > 0) {
        const Wavetable& sine = wavetable(Wave::Sine, hertz);
        const std::uint32_t step = phaseOf(turns * instrument_->fmRatio);
        const float depth = instrument_->fm * road::mix(0.2F, 1.0F, sweep_) / (2 * std::numbers::pi_v<float>);
        for (std::uint32_t& shift : modulation) shift = phaseOf(depth * sine.at(modulatorPhase_ += step));
    }
    Block block;
    for (int i = 0; i < kBlockFrames; ++i) {
        const auto next = [&](int index) { return table.at((phases_[index] += steps[index]) + modulation[i]); };
        const float middle = next(0);
        block[i] = spread_ == 1 ? Frame{middle, middle} : Frame{middle + next(1), middle + next(2)} * 0.7F;
    }
    return block;
}

void Voice::add(Block& out) {
    const Instrument& instrument = *instrument_;
    turn(vibratoPhase_, kVibratoHertz * kBlockSeconds);
    // As with a singer, only a held note wavers.
    const float vibrato = instrument.vibrato / 100 * road::ramp(age_, 0.15F, 0.45F) * sineOf(vibratoPhase_);
    const float hertz = std::min(440 * std::exp2((pitch_ + bend_ + vibrato - 69) / 12), kSampleRate / 2.0F);

    Block block = instrument.noise < 1 ? oscillate(hertz) : Block{};
    if (instrument.noise > 0) {
        const Block noise = noise_.block();
        for (int i = 0; i < kBlockFrames; ++i) {
            const float side = 0.4F * noise[i].right;
            block[i] += (Frame{noise[i].left + side, noise[i].left - side} - block[i]) * instrument.noise;
        }
    }
    filter_.tune(instrument.cutoff * std::exp2(instrument.sweep * sweep_), instrument.resonance);
    filter_.run<&Filter<Frame>::lowPass>(block);

    const float level = nextLevel();
    addFaded(out, block, gain_ * level_, gain_ * level);
    level_ = level;
    age_ += kBlockSeconds;
    glide(sweep_, 0, instrument.sweepTime);
    glide(bend_, 0, instrument.bendTime);
    if (level_ == 0) instrument_ = nullptr;
}

}  // namespace hairpin::audio
