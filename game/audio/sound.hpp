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
    /// Following the themes, from the first of the game's own stations.
    /// Throws std::runtime_error if a sound asset is broken.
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
    /// Leaves the choice of station to enterTheme(), until the next tune().
    void followThemes();
    bool followsThemes() const { return followsThemes_; }
    /// A race is starting. If its theme has no piece, the last theme's plays on.
    void enterTheme(std::string_view theme);
    /// One notch either way round the dial: off, following the themes, and then each station.
    void turnDial(int direction);
    /// A notch onwards, but past a station that is already playing.
    void next();
    /// The choice as the settings' `station` holds it, which docs/save-formats.md explains.
    int setting() const;
    void applySetting(int setting);
    std::optional<int> tuned() const;
    /// The title, which is empty when the radio is off.
    std::string_view nowPlaying() const;

    /// For the audio thread: the next frames of the mix, at kSampleRate.
    void render(std::span<Frame> frames);

private:
    void orderStation();

    struct State;
    std::unique_ptr<State> state_;
    std::vector<std::string> titles_;
    std::optional<int> wanted_ = 0;
    bool followsThemes_ = true;
    int themeStation_ = 0;
    int builtInCount_ = 0;
};

}  // namespace hairpin::audio
