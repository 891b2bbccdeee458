#pragma once

#include "game/audio/race/soundscape.hpp"
#include "game/audio/sound.hpp"
#include "game/modes/race_config.hpp"
#include "game/sim/race.hpp"

namespace hairpin::audio {

/// A race as it is heard. It fades out by itself when update() stops being called.
/// `listeners` are places on the grid: one, or up to four in split screen, which are spread from left to right.
class RaceSound {
public:
    /// The sound must outlive it.
    RaceSound(Sound& sound, const modes::RaceConfig& config, road::Weather weather);
    /// It changes from stage to stage of a tour.
    void setWeather(road::Weather weather) { raining_ = weather == road::Weather::Rain; }

    /// Call after each tick.
    void noteEvents(const sim::Race& race, const road::Road& road, std::span<const int> listeners);
    /// Call each frame.
    void update(const sim::Race& race, const road::Road& road, std::span<const int> listeners);

private:
    /// Cars are numbered by their place on the grid, and traffic from sim::kMaxCars on.
    VehicleSound soundOf(int id, const sim::Race& race, const road::Road& road) const;
    void placePassers(const sim::Race& race, const road::Road& road, std::span<const int> listeners);

    Sound& sound_;
    std::array<content::EngineVoice, sim::kMaxCars> voices_;
    bool raining_;
    Soundscape soundscape_;
};

}  // namespace hairpin::audio
