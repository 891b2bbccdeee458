#pragma once

#include <deque>
#include <stdexcept>

#include "game/ai/test_driver.hpp"
#include "game/replay/recorder.hpp"
#include "game/replay/replay_file.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::testing {

inline std::filesystem::path replayFixtures() {
    return sourceFolder() / "tests/game/replay";
}

/// A race on a short loop, with a test driver in each player's car, recorded as it goes.
struct Recording {
    static std::shared_ptr<const content::Level> shortLoop(double width = 14) {
        road::Track track = trackThrough({{0, 0}, {0, 200}, {130, 290}, {260, 200}, {260, 0}, {130, -90}});
        track.name = "Short Loop";
        track.width = width;
        track.checkpoints = {{.at = 2}, {.at = 4}};
        return std::make_shared<content::Level>(content::Level{"", track, built(track)});
    }

    static modes::RaceConfig busyRace(int players = 1) {
        modes::RaceConfig config{.laps = 2, .traffic = 5, .catchUp = true, .seed = 7};
        config.grid.assign(players, modes::playerEntrant("Zoë", ""));
        modes::addRivals(config, 3);
        return config;
    }

    explicit Recording(const modes::RaceConfig& config = busyRace()) : contest(shortLoop(), config), recorder(contest) {
        for (const int player : contest.players()) {
            drivers.emplace_back(ai::DriverKind::FlatOut, contest.road(), config.grid[player].handling);
        }
    }

    void tick() {
        std::vector<sim::Input> inputs;
        for (const int player : contest.players()) {
            inputs.push_back(drivers[inputs.size()].drive(contest.race(), player));
        }
        contest.tick(inputs);
        recorder.record(contest, inputs);
    }
    replay::Replay runTo(int lastTick) {
        while (contest.race().tick < lastTick) tick();
        return recorder.finish(contest);
    }
    /// Also keeps the race's state at every tick.
    replay::Replay runToFinish() {
        for (states = {contest.race()}; !contest.playersFinished(); states.push_back(contest.race())) {
            if (contest.race().time() > 200) throw std::runtime_error("the driver is getting nowhere");
            tick();
        }
        return recorder.finish(contest);
    }

    modes::Contest contest;
    replay::Recorder recorder;
    std::vector<ai::TestDriver> drivers;
    std::deque<sim::Race> states;
};

/// What a player would get back from a file. Throws if it is refused.
inline replay::Replay throughAFile(const replay::Replay& original) {
    road::Diagnostics diagnostics;
    auto read = replay::decodeReplay(encodeReplay(original), diagnostics);
    if (!read) throw std::runtime_error(diagnostics.all().front().message);
    return std::move(*read);
}

}  // namespace hairpin::testing
