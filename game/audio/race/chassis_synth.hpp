#pragma once

#include "game/audio/race/noise_band.hpp"
#include "game/audio/race/soundscape.hpp"

namespace hairpin::audio {

/// Everything that a car sounds of besides its engine: tyres, air, and what it touches.
class ChassisSynth {
public:
    explicit ChassisSynth(std::uint32_t seed) : noise_(seed) {}

    Block render(const ChassisSound& sound);

private:
    void addAir(Block& out, const ChassisSound& sound);
    void addGround(Block& out, const ChassisSound& sound);
    void addSqueal(Block& out, const ChassisSound& sound);
    void addKerb(Block& out, const ChassisSound& sound);
    void addScrape(Block& out, const ChassisSound& sound);

    Noise noise_;
    /// Slow and quick random wobbles, roughly from -1 to 1.
    float gust_ = 0;
    float flutter_ = 0;
    NoiseBand wind_, buffet_, flame_, jet_;
    NoiseBand roll_, stones_, blades_, bumps_, spray_;
    NoiseBand scrub_, grind_, shriek_, sparks_;

    std::array<float, 2> squealPhases_{};
    Fader squealFader_;
    float kerbPhase_ = 0;
    Filter<float> kerbBody_;
    Fader kerbFader_;
};

}  // namespace hairpin::audio
