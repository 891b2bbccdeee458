#pragma once

#include "game/audio/dsp/delay_line.hpp"
#include "game/audio/dsp/filter.hpp"
#include "game/audio/race/soundscape.hpp"

namespace hairpin::audio {

/// An engine: each cylinder fires a pulse of gas and noise down a resonating pipe.
class EngineSynth {
public:
    explicit EngineSynth(std::uint32_t seed);

    /// Takes on an engine's state at once, instead of revving up to it.
    void jumpTo(const EngineSound& sound);
    Block render(const EngineSound& sound);

private:
    void follow(const EngineSound& sound);
    void fire(const content::EngineVoice& voice);
    float nextPulse(const content::EngineVoice& voice, float step);
    void addPop(Block& block);
    void addTurbo(Block& block, float amount);

    Noise noise_;
    float revs_ = 0;
    float load_ = 0;
    float doppler_ = 1;
    int gear_ = 1;
    float cutSeconds_ = 0;   ///< the ignition is off, for a change of gear or the limiter
    float blipSeconds_ = 0;  ///< the throttle is open, for a change down
    float heat_ = 0;         ///< lingers after the load has gone, and makes the exhaust pop
    float wander_ = 0;

    int cylinder_ = 0;
    float phase_ = 0;  ///< between one firing and the next
    float strength_ = 0;
    float lateness_ = 0;
    float pop_ = 0;

    DelayLine<float> pipe_;
    float reflected_ = 0;
    Filter<float> raspFilter_;
    Filter<float> bodyFilter_;
    Filter<float> popFilter_;
    Filter<float> throat_;
    Filter<float> muffler_;
    float offset_ = 0;  ///< what the distortion adds to the average
    float level_ = 0;

    float pressure_ = 0;
    float whistlePhase_ = 0;
    Filter<float> hissFilter_;
};

}  // namespace hairpin::audio
