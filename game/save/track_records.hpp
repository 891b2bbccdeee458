#pragma once

#include <optional>
#include <string>
#include <vector>

#include "road/text/toml_reader.hpp"

namespace hairpin::save {

struct LapRecord {
    double time = 0;
    std::vector<double> splits;
    std::string car;
    std::string name;

    friend bool operator==(const LapRecord&, const LapRecord&) = default;
};

/// The player's best on one road, under one version of the rules.
struct TrackRecords {
    std::optional<LapRecord> bestLap;
    std::optional<int> bestPosition;  ///< 1 is a win
    int bestScore = 0;

    bool empty() const { return !bestLap && !bestPosition && bestScore == 0; }
    /// Takes whatever is better in `other`, and returns whether anything was. A tie or an impossible value is not.
    bool improveWith(const TrackRecords& other);

    friend bool operator==(const TrackRecords&, const TrackRecords&) = default;
};

TrackRecords readRecords(road::TomlTable& root);
/// All of the file but its `format` line. The track's name is there for whoever looks through the files.
std::string recordsToToml(const TrackRecords& records, std::string_view trackName);

}  // namespace hairpin::save
