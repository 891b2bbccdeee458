#include "game/save/track_records.hpp"

#include <fmt/core.h>

#include <limits>

#include "game/save/document.hpp"
#include "game/sim/race.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::save {
namespace {

constexpr road::Range kLapTimeRange{0.001, 1e7};
constexpr road::Range kSplitRange{0, kLapTimeRange.max};
constexpr road::Range kPositionRange{1, sim::kMaxCars};
constexpr road::Range kScoreRange{0, std::numeric_limits<int>::max()};

bool within(double value, road::Range range) {
    return value >= range.min && value <= range.max;
}

std::optional<LapRecord> readLap(road::TomlTable& table) {
    const std::optional<double> time = table["time"].required().number(kLapTimeRange);
    LapRecord lap{time.value_or(0), {}, table["car"].text().value_or(""), table["name"].text().value_or("")};
    const std::vector<road::TomlValue> splits = table["splits"].list();
    for (const road::TomlValue& split : splits) {
        if (const auto seconds = split.number(kSplitRange)) lap.splits.push_back(*seconds);
    }
    // With one missing, the others would be compared at the wrong checkpoints.
    if (lap.splits.size() != splits.size()) lap.splits.clear();
    table.warnOfUnknownKeys();
    return time ? std::optional(lap) : std::nullopt;
}

}  // namespace

bool TrackRecords::improveWith(const TrackRecords& other) {
    const bool faster = other.bestLap && within(other.bestLap->time, kLapTimeRange) &&
                        (!bestLap || other.bestLap->time < bestLap->time);
    const bool placedHigher = other.bestPosition && within(*other.bestPosition, kPositionRange) &&
                              (!bestPosition || *other.bestPosition < *bestPosition);
    const bool scoredMore = other.bestScore > bestScore;
    if (faster) bestLap = other.bestLap;
    if (placedHigher) bestPosition = other.bestPosition;
    if (scoredMore) bestScore = other.bestScore;
    return faster || placedHigher || scoredMore;
}

TrackRecords readRecords(road::TomlTable& root) {
    TrackRecords records;
    root["track"].text();
    records.bestPosition = root["best_position"].integer(kPositionRange);
    records.bestScore = root["best_score"].integer(kScoreRange).value_or(0);
    if (auto lap = root["best_lap"].table()) records.bestLap = readLap(*lap);
    root.warnOfUnknownKeys();
    return records;
}

std::string recordsToToml(const TrackRecords& records, std::string_view trackName) {
    std::string toml = fmt::format("track = {}\n", quote(trackName));
    if (records.bestPosition) toml += fmt::format("best_position = {}\n", *records.bestPosition);
    if (records.bestScore > 0) toml += fmt::format("best_score = {}\n", records.bestScore);
    if (!records.bestLap) return toml;

    const LapRecord& lap = *records.bestLap;
    std::string splits;
    for (const double split : lap.splits) splits += (splits.empty() ? "" : ", ") + road::tomlNumber(split);
    return toml + fmt::format("\n[best_lap]\ntime = {}\nsplits = [{}]\ncar = {}\nname = {}\n",
                              road::tomlNumber(lap.time), splits, quote(lap.car), quote(lap.name));
}

}  // namespace hairpin::save
