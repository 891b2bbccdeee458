#pragma once

#include <numbers>

#include "tests/support/recorder.hpp"

namespace hairpin::testing {

inline Frames sineWave(double hertz, double seconds, int rate) {
    Frames frames(static_cast<std::size_t>(seconds * rate));
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto sample = static_cast<float>(std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate));
        frames[i] = {sample / 2, sample / 4};
    }
    return frames;
}

/// The frequency between two others that has the most power, to half a percent.
inline double strongestFrequency(std::span<const audio::Frame> frames, double lowest, double highest) {
    std::pair<double, double> best;
    for (int step = 0; lowest * std::pow(1.005, step) < highest; ++step) {
        const double hertz = lowest * std::pow(1.005, step);
        // Goertzel's recurrence gives one bin of a Fourier transform.
        const double coefficient = 2 * std::cos(2 * std::numbers::pi * hertz / audio::kSampleRate);
        double last = 0;
        double before = 0;
        for (const audio::Frame& frame : frames) {
            const double next = frame.left + frame.right + coefficient * last - before;
            before = last;
            last = next;
        }
        best = std::max(best, {last * last + before * before - coefficient * last * before, hertz});
    }
    return best.second;
}

/// How many decibels louder the right ear is than the left.
inline double balanceOf(std::span<const audio::Frame> frames) {
    audio::Frame power;
    for (const audio::Frame frame : frames) power += frame * frame;
    return 10 * std::log10(power.right / power.left);
}

/// The biggest jump from one sample to the next, which is what a click is.
inline float steepestStep(std::span<const audio::Frame> frames) {
    float steepest = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) steepest = std::max(steepest, (frames[i] - frames[i - 1]).peak());
    return steepest;
}

inline std::span<const audio::Frame> between(const Frames& frames, double fromSeconds, double toSeconds) {
    return std::span(frames).first(framesIn(toSeconds)).subspan(framesIn(fromSeconds));
}

}  // namespace hairpin::testing
