#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/audio/cue.hpp"
#include "game/audio/volumes.hpp"

namespace hairpin::audio {

struct Frame;
struct Soundscape;
struct Station;

/// The game's sound. One thread tells it what to play, and another, or none, pulls samples from it.
/// Only addStations allocates on the first.
class Sound {
public:
    /// Tuned to the first of the game's own stations. Throws std::runtime_error if a sound asset is broken.
    Sound();
    ~Sound();

    void setVolumes(const Volumes& volumes);
    Volumes volumes() const;
    /// `pan` runs from -1 (left) to 1 (right).
    void play(Cue cue, float gain = 1, float pan = 0);
    /// For RaceSound.
    void hear(const Soundscape& soundscape);

    void addStations(std::vector<Station> stations);
    /// Their titles.
    const std::vector<std::string>& stations() const { return titles_; }
    /// Nothing turns the radio off. So does a number that has no station, until one is added.
    void tune(std::optional<int> station);
    /// On to the next station; after the last, off; and then the first again.
    void next();
    std::optional<int> tuned() const;
    /// The title, which is empty when the radio is off.
    std::string_view nowPlaying() const;

    /// For the audio thread: the next frames of the mix, at kSampleRate.
    void render(std::span<Frame> frames);

private:
    struct State;
    std::unique_ptr<State> state_;
    std::vector<std::string> titles_;
    std::optional<int> wanted_ = 0;
};

}  // namespace hairpin::audio
