#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <filesystem>
#include "game/modes/race_config.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::save {

struct LapRecord {
    double time = 0;
    std::vector<double> splits;
    std::string car;
    std::string name;

    friend bool operator==(const LapRecord&, const LapRecord&) = default;
};

/// Scores and finishes are compared only between races that agree in all of this.
struct RaceClass {
    modes::Difficulty difficulty = modes::Difficulty::Normal;
    int laps = 1;
    int cars = 1;
    int traffic = 0;
    modes::Mode mode = modes::Mode::Race;

    static RaceClass of(const modes::RaceConfig& config, const road::Road& road) {
        return {config.difficulty, road.closed ? config.laps : 1, static_cast<int>(config.grid.size()), config.traffic,
                config.mode};
    }
    friend auto operator<=>(const RaceClass&, const RaceClass&) = default;
};

struct Best {
    std::optional<int> position;  ///< 1 is a win
    int score = 0;

    friend bool operator==(const Best&, const Best&) = default;
};

/// The player's best on one road, under one version of the rules.
struct TrackRecords {
    std::optional<LapRecord> bestLap;
    std::map<RaceClass, Best> bests;
    Best unclassed;  ///< from format 1, which didn't say in what kind of race

    Best bestIn(const RaceClass& raceClass) const { return bests.contains(raceClass) ? bests.at(raceClass) : Best(); }
    bool empty() const { return *this == TrackRecords(); }
    /// Takes whatever is better in `other`, and returns whether anything was. A tie or an impossible value is not.
    bool improveWith(const TrackRecords& other);

    friend bool operator==(const TrackRecords&, const TrackRecords&) = default;
};

struct EarlierRecords : TrackRecords {
    bool onFormerRoad = false;  ///< the level has been rebuilt since
};

/// The lap of a record from earlier rules, as a replay.
struct EarlierGhost {
    std::filesystem::path file;
    std::string track;
};

TrackRecords readRecords(road::TomlTable& root);
/// All of the file but its `format` line. The track's name is there for whoever looks through the files.
std::string recordsToToml(const TrackRecords& records, std::string_view trackName);

}  // namespace hairpin::save
