#pragma once

#include "game/audio/dsp/space.hpp"
#include "game/audio/race/chassis_synth.hpp"
#include "game/audio/race/engine_synth.hpp"

namespace hairpin::audio {

/// Turns soundscapes into sound.
class RaceMixer {
public:
    RaceMixer();

    void hear(const Soundscape& soundscape);
    void add(Block& out, float engineGain, float effectsGain);

private:
    struct Vehicle {
        explicit Vehicle(std::uint32_t seed) : engine(seed), chassis(~seed) {}
        void add(Block& out, const VehicleSound& wanted, float engineGain, float effectsGain);

        VehicleSound sound;
        EngineSynth engine;
        ChassisSynth chassis;
        Fader engineFader;
        Fader chassisFader;
    };

    Soundscape soundscape_;
    float secondsSinceHeard_;
    std::vector<Vehicle> vehicles_;  ///< the listeners, then the passers
    Noise noise_;
    NoiseBand rain_;
    NoiseBand drops_;
    Fader tunnelSend_;
    float secondsSinceTunnel_;
    Echo walls_;
    Reverb tunnel_;
    Fader fader_;
};

}  // namespace hairpin::audio
