#include "game/audio/dsp/wavetable.hpp"

#include <numbers>
#include <vector>

#include "game/audio/dsp/signal.hpp"

namespace hairpin::audio {
namespace {

/// Table n of a wave has 2^n harmonics.
constexpr int kOctaves = 9;

float harmonicStrength(Wave wave, unsigned number) {
    constexpr std::array kDrawbars{0.6F, 0.45F, 0.35F, 0.2F, 0.0F, 0.14F, 0.0F, 0.12F};
    const auto n = static_cast<float>(number);
    const bool odd = number % 2 == 1;
    switch (wave) {
        case Wave::Sine: return number == 1 ? 1 : 0;
        case Wave::Triangle: return odd ? (number % 4 == 1 ? 0.9F : -0.9F) / (n * n) : 0;
        case Wave::Saw: return 0.7F / n;
        case Wave::Square: return odd ? 0.8F / n : 0;
        case Wave::Pulse: return 0.9F * std::sin(n * std::numbers::pi_v<float> / 4) / n;
        case Wave::Organ: return number <= kDrawbars.size() ? kDrawbars[number - 1] : 0;
    }
    return 0;
}

std::vector<Wavetable> makeWavetables() {
    std::array<float, Wavetable::kSize> sine{};
    for (unsigned i = 0; i < sine.size(); ++i) {
        sine[i] = std::sin(2 * std::numbers::pi_v<float> * static_cast<float>(i) / Wavetable::kSize);
    }
    std::vector<Wavetable> tables;
    for (std::size_t wave = 0; wave < kWaveNames.size(); ++wave) {
        Wavetable table;
        for (unsigned number = 1; number <= 1U << (kOctaves - 1U); ++number) {
            const float strength = harmonicStrength(static_cast<Wave>(wave), number);
            for (unsigned i = 0; i < table.samples.size(); ++i) {
                table.samples[i] += strength * sine[i * number % sine.size()];
            }
            if ((number & (number - 1)) == 0) tables.push_back(table);
        }
    }
    return tables;
}

}  // namespace

const Wavetable& wavetable(Wave wave, float hertz) {
    static const std::vector<Wavetable> tables = makeWavetables();
    // A harmonic just over half the sample rate folds back to where nobody hears it.
    const int room = std::ilogb(0.58F * kSampleRate / hertz);
    return tables[static_cast<int>(wave) * kOctaves + std::clamp(room, 0, kOctaves - 1)];
}

}  // namespace hairpin::audio
