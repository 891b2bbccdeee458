#pragma once

#include <memory>

#include "game/audio/sound.hpp"

namespace hairpin::platform {

/// Plays a Sound on the audio device, from a thread of its own, for as long as it lives. It prints nothing, and keeps
/// SFML from printing meanwhile.
class AudioOutput {
public:
    /// The sound must outlive it.
    explicit AudioOutput(audio::Sound& sound);
    ~AudioOutput();

    /// False if there is no device.
    bool playing() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hairpin::platform
