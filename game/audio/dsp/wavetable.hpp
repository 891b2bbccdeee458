#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::audio {

enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square, Pulse, Organ };
inline constexpr std::array<std::string_view, 6> kWaveNames{"sine", "triangle", "saw", "square", "pulse", "organ"};

/// One cycle of a wave.
struct Wavetable {
    static constexpr unsigned kBits = 10;
    static constexpr unsigned kSize = 1U << kBits;
    /// A whole turn of a phase, which wraps by overflowing.
    static constexpr float kTurn = 0x1p32F;

    float at(std::uint32_t phase) const {
        const std::uint32_t index = phase >> (32 - kBits);
        const float between = static_cast<float>(phase << kBits) / kTurn;
        return samples[index] + (samples[index + 1] - samples[index]) * between;
    }

    std::array<float, kSize + 1> samples{};
};

/// The wave without the harmonics that would alias at that pitch.
const Wavetable& wavetable(Wave wave, float hertz);

}  // namespace hairpin::audio
