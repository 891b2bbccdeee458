#include "game/audio/dsp/space.hpp"

namespace hairpin::audio {
namespace {

// Primes, so that no two echoes keep coinciding.
constexpr std::array kDiffuserFrames{149, 379, 587};
constexpr std::array kPathFrames{1123, 1409, 1693, 1987, 2293, 2663, 3019, 3433};
constexpr float kDiffusion = 0.62F;
/// Coefficients of one-pole low-passes, at about 4 kHz and 200 Hz.
constexpr float kDulling = 0.45F;
constexpr float kRumble = 0.028F;

}  // namespace

Echo::Echo(float seconds, float feedback)
    : frames_(static_cast<int>(seconds * kSampleRate)), feedback_(feedback), line_(frames_) {}

void Echo::add(Block& out, const Block& in) {
    for (int i = 0; i < kBlockFrames; ++i) {
        dulled_ += (line_.ago(frames_) - dulled_) * kDulling;
        line_.push({in[i].middle() + dulled_.right * feedback_, dulled_.left * feedback_});
        out[i] += dulled_;
    }
}

Reverb::Reverb(float seconds) {
    for (const int frames : kDiffuserFrames) diffusers_.push_back({frames, kDiffusion, DelayLine<float>(frames)});
    for (const int frames : kPathFrames) {
        const float gain = std::pow(1e-3F, static_cast<float>(frames) * kSampleSeconds / seconds);
        paths_.push_back({frames, gain, DelayLine<float>(frames)});
    }
}

float Reverb::diffuse(float sample) {
    for (Path& diffuser : diffusers_) {
        const float delayed = diffuser.line.ago(diffuser.frames);
        const float fed = sample + delayed * diffuser.gain;
        diffuser.line.push(fed);
        sample = delayed - fed * diffuser.gain;
    }
    return sample;
}

void Reverb::add(Block& out, const Block& in) {
    for (int i = 0; i < kBlockFrames; ++i) {
        rumble_ += (in[i].middle() - rumble_) * kRumble;
        const float fed = diffuse(in[i].middle() - rumble_);
        float sum = 0;
        for (Path& path : paths_) {
            path.dulled += (path.line.ago(path.frames) * path.gain - path.dulled) * kDulling;
            sum += path.dulled;
        }
        // A Householder reflection mixes the lines without adding or losing energy.
        const float shared = fed - sum * (2.0F / kPathFrames.size());
        for (Path& path : paths_) path.line.push(path.dulled + shared);
        const auto ear = [&](int first) {
            return paths_[first].dulled - paths_[first + 2].dulled + paths_[first + 4].dulled -
                   paths_[first + 6].dulled;
        };
        out[i] += Frame{ear(0), ear(1)} * 0.4F;
    }
}

}  // namespace hairpin::audio
