#pragma once

#include <vector>

#include "game/ai/test_driver.hpp"
#include "game/audio/dsp/signal.hpp"
#include "game/audio/music/station.hpp"
#include "game/audio/race_sound.hpp"
#include "game/modes/contest.hpp"

/// Inline, so that only the programs that use it need to link the audio layer.
namespace hairpin::testing {

using Frames = std::vector<audio::Frame>;

inline std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * audio::kSampleRate));
}

/// Pulls the mix as a device would, calling `eachFrame` sixty times a second as the game would.
inline Frames record(
    audio::Sound& sound, double seconds, const std::function<void()>& eachFrame = [] {}) {
    const std::size_t chunk = framesIn(1.0 / 60);
    Frames frames(framesIn(seconds));
    for (std::size_t done = 0; done < frames.size(); done += chunk) {
        eachFrame();
        sound.render(std::span(frames).subspan(done, std::min(chunk, frames.size() - done)));
    }
    return frames;
}

/// A station by itself, at full volume and with no limiter.
inline Frames record(const audio::Station& station, double seconds) {
    const std::unique_ptr<audio::MusicStream> stream = station.open();
    Frames frames;
    while (frames.size() < framesIn(seconds)) {
        const audio::Block block = stream->render();
        frames.insert(frames.end(), block.begin(), block.end());
    }
    return frames;
}

/// A race against rivals and traffic, with the player's car driven by the best rival.
inline Frames recordRace(audio::Sound& sound, const std::shared_ptr<const content::Level>& level, std::string_view car,
                         int rivals, double seconds) {
    modes::RaceConfig config{.grid = {modes::playerEntrant("Player", car)}, .laps = 3, .traffic = rivals};
    modes::addRivals(config, rivals);
    modes::Contest contest(level, config);
    ai::TestDriver driver(ai::DriverKind::Ai, level->road, config.grid.back().handling);
    audio::RaceSound raceSound(sound, config, level->track.weather.value_or(road::Weather::Clear));
    return record(sound, seconds, [&] {
        for (int tick = 0; tick < sim::ticksIn(1.0 / 60); ++tick) {
            const sim::Input input = driver.drive(contest.race(), contest.players().front());
            contest.tick({&input, 1});
            raceSound.noteEvents(contest.race(), contest.road(), contest.players());
        }
        raceSound.update(contest.race(), contest.road(), contest.players());
    });
}

/// The root of the mean square, in decibels below full scale.
inline double levelOf(std::span<const audio::Frame> frames) {
    double sum = 0;
    for (const audio::Frame frame : frames) sum += frame.left * frame.left + frame.right * frame.right;
    return 10 * std::log10(sum / 2 / static_cast<double>(frames.size()) + 1e-20);
}

inline float peakOf(std::span<const audio::Frame> frames) {
    float peak = 0;
    for (const audio::Frame frame : frames) peak = std::max(peak, frame.peak());
    return peak;
}

}  // namespace hairpin::testing
