#include "game/audio/race/race_mixer.hpp"

namespace hairpin::audio {
namespace {

/// Longer than any playable frame.
constexpr float kPatienceSeconds = 0.2F;
constexpr float kTunnelSeconds = 2.2F;

}  // namespace

RaceMixer::RaceMixer()
    : secondsSinceHeard_(kPatienceSeconds),
      secondsSinceTunnel_(kTunnelSeconds),
      walls_(0.075F, 0.55F),
      tunnel_(kTunnelSeconds) {
    for (std::uint32_t seed = 1; seed <= kMaxListeners + kMaxPassers; ++seed) vehicles_.emplace_back(seed);
}

void RaceMixer::hear(const Soundscape& soundscape) {
    soundscape_ = soundscape;
    secondsSinceHeard_ = 0;
}

void RaceMixer::Vehicle::add(Block& out, const VehicleSound& wanted, float engineGain, float effectsGain) {
    if (wanted.id == sound.id) {
        sound = wanted;
    } else if (engineFader.silent() && chassisFader.silent()) {
        sound = wanted;
        engine.jumpTo(sound.engine);
    } else {
        sound.gain = 0;  // the vehicle before fades out first
    }
    const auto mix = [&](Fader& fader, float gain, auto& synth, const auto& state) {
        if (gain * sound.gain == 0 && fader.silent()) return;
        fader.add(out, synth.render(state), panned(sound.pan) * (gain * sound.gain), 0.02F);
    };
    mix(engineFader, engineGain, engine, sound.engine);
    mix(chassisFader, effectsGain, chassis, sound.chassis);
}

void RaceMixer::add(Block& out, float engineGain, float effectsGain) {
    secondsSinceHeard_ += kBlockSeconds;
    const bool live = secondsSinceHeard_ < kPatienceSeconds;
    if (!live && fader_.silent()) return;

    Block race{};
    auto vehicle = vehicles_.begin();
    for (const VehicleSound& sound : soundscape_.listeners) (vehicle++)->add(race, sound, engineGain, effectsGain);
    for (const VehicleSound& sound : soundscape_.passers) (vehicle++)->add(race, sound, engineGain, effectsGain);

    secondsSinceTunnel_ = soundscape_.tunnel > 0 ? 0 : secondsSinceTunnel_ + kBlockSeconds;
    if (secondsSinceTunnel_ < kTunnelSeconds) {
        Block sent{};
        tunnelSend_.add(sent, race, 0.5F * soundscape_.tunnel, 0.1F);
        walls_.add(race, sent);
        tunnel_.add(race, sent);
    }
    const Frame rain = Frame{1, 1} * (soundscape_.rain * effectsGain);
    rain_.add(race, noise_, rain * 0.06F, {3400, 0.5F});
    drops_.add(race, noise_, rain * 0.3F, {1900, 2.5F, 45});
    fader_.add(out, race, live ? 1.0F : 0.0F, 0.05F);
}

}  // namespace hairpin::audio
