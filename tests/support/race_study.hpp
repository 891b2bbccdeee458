#pragma once

#include <memory>

#include "game/ai/test_driver.hpp"
#include "game/modes/contest.hpp"
#include "road/track/read_track.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/sample_tracks.hpp"

/// Runs whole races and measures them, for the tests and for the race-balance tool.
namespace hairpin::testing {

using LevelPointer = std::shared_ptr<const content::Level>;

inline LevelPointer levelOf(const road::Track& track) {
    return std::make_shared<content::Level>(content::Level{"", track, built(track)});
}

/// One of twenty plain, hilly circuits, from 1. They are files, so that figures measured on them stay comparable.
inline road::Track seededCircuit(std::uint64_t seed, road::Surface surface = road::Surface::Asphalt) {
    road::Diagnostics ignored;
    const std::filesystem::path file = sourceFolder() / "tests/support/circuits" / (std::to_string(seed) + ".toml");
    road::Track track = road::readTrack(file, ignored).value();
    const road::WaypointRange wholeLap{0, static_cast<double>(track.points.size())};
    if (surface != road::Surface::Asphalt) track.sections.push_back({.range = wholeLap, .surface = surface});
    return track;
}

inline road::Track withWidth(road::Track track, double width) {
    track.width = width;
    for (auto& point : track.points) point.width.reset();
    return track;
}

/// Barely longer than the shortest road allowed, and than a full grid.
inline road::Track tinyLoop() {
    return trackThrough({{0, 17}, {12, 12}, {17, 0}, {12, -12}, {0, -17}, {-12, -12}, {-17, 0}, {-12, 12}});
}

/// A player in the default car, last on the grid.
inline modes::RaceConfig raceWith(int rivals, modes::Difficulty difficulty, std::uint64_t seed, int laps = 3) {
    modes::RaceConfig config{
        .difficulty = difficulty, .grid = {modes::playerEntrant("Driver", "")}, .laps = laps, .seed = seed};
    modes::addRivals(config, rivals);
    return config;
}

struct RaceStudy {
    sim::Race race;  ///< as it ended
    sim::Car player;
    int unfinished = 0;
    int placesChanged = 0;  ///< cars that ended away from their place on the grid
    int positionEarly = 0;  ///< the player's, 20 s in
    int mostKeysHeld = 0;
    double secondsLeft = 0;  ///< on the arcade's clock
    /// For each rival, on average.
    double hitsPerMinute = 0;
    double twitchesPerMinute = 0;  ///< darts across the road that are reversed within 0.4 s
    double offRoadShare = 0;
};

/// Counts the darts of one car that it thinks better of at once.
struct TwitchCounter {
    void watch(const sim::Car& car, int tick) {
        constexpr double kDart = 2.5;
        if (std::abs(car.sidewaysSpeed) < kDart || car.sidewaysSpeed * way > 0) return;
        if (tick - since < sim::ticksIn(0.4) && !car.finished) ++count;
        way = car.sidewaysSpeed;
        since = tick;
    }

    double way = 0;
    int since = -sim::kTicksPerSecond;
    int count = 0;
};

inline int keysHeld(sim::Input input) {
    const std::array held{input.steer() != 0, input.throttle() > 0, input.brake() > 0, input.slide(), input.boost()};
    return static_cast<int>(std::count(held.begin(), held.end(), true));
}

inline void summarise(RaceStudy& study, int player, std::span<const TwitchCounter> twitches) {
    study.player = study.race.carSlots[player];
    for (int index = 0; index < study.race.carCount; ++index) {
        const sim::Car& car = study.race.carSlots[index];
        study.unfinished += car.finished ? 0 : 1;
        study.placesChanged += car.position == index + 1 ? 0 : 1;
        if (index == player) continue;
        const double rivalTicks = car.drivenTicks * (study.race.carCount - 1.0);
        study.hitsPerMinute += car.collisions * sim::ticksIn(60) / rivalTicks;
        study.twitchesPerMinute += twitches[index].count * sim::ticksIn(60) / rivalTicks;
        study.offRoadShare += car.offRoadTicks / rivalTicks;
    }
}

inline RaceStudy studyRace(const LevelPointer& level, const modes::RaceConfig& config, ai::DriverKind kind,
                           ai::Assists assists = {}) {
    modes::Contest contest(level, config);
    const sim::Race& race = contest.race();
    const int player = contest.players().front();
    ai::TestDriver driver(kind, level->road, config.grid[player].handling, assists);
    RaceStudy study;
    std::array<TwitchCounter, sim::kMaxCars> twitches;
    const double patience = 30 + race.laps * level->road.length() / 5;
    for (bool racing = true; racing && race.time() < patience;) {
        const sim::Input input = driver.drive(race, player);
        contest.tick({&input, 1});
        study.mostKeysHeld = std::max(study.mostKeysHeld, keysHeld(driver.keys()));
        if (race.tick <= race.startTick + sim::ticksIn(20)) study.positionEarly = race.carSlots[player].position;
        racing = false;
        for (int index = 0; index < race.carCount; ++index) {
            twitches[index].watch(race.carSlots[index], race.tick);
            racing = racing || !race.carSlots[index].finished;
        }
        if (contest.config().traits().clock) {
            study.secondsLeft = contest.tally().timeLeft;
            racing = !contest.playersFinished();
        }
    }
    study.race = race;
    summarise(study, player, twitches);
    return study;
}

/// The time for two laps alone.
inline double soloTime(const LevelPointer& level, const std::string& car, ai::DriverKind kind,
                       ai::Assists assists = {}) {
    return studyRace(level, {.grid = {modes::playerEntrant("Driver", car)}, .laps = 2}, kind, assists).race.time();
}

/// Alone, from the grid.
inline sim::Car firstLap(const LevelPointer& level, ai::DriverKind kind) {
    return studyRace(level, raceWith(0, modes::Difficulty::Normal, 0, 1), kind).player;
}

inline std::string bestRival(const LevelPointer& level, const modes::RaceConfig& config) {
    const RaceStudy study = studyRace(level, config, ai::DriverKind::Keyboard);
    const auto rivals = study.race.cars().first(config.grid.size() - 1);
    return config.grid[std::ranges::min_element(rivals, {}, &sim::Car::position) - rivals.begin()].name;
}

inline RaceStudy studyArcade(const LevelPointer& level, modes::Difficulty difficulty, std::uint64_t seed,
                             ai::DriverKind kind) {
    const modes::Entrant player = modes::playerEntrant("Driver", "");
    return studyRace(level, usualConfig(modes::Mode::Arcade, level->track, {player}, difficulty, 0, seed), kind);
}

}  // namespace hairpin::testing
