#include "game/save/track_records.hpp"

#include <fmt/format.h>

#include <limits>

#include "game/save/stored_file.hpp"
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

bool improve(Best& best, const Best& other) {
    const bool placedHigher = other.position && within(*other.position, kPositionRange) &&
                              (!best.position || *other.position < *best.position);
    const bool scoredMore = other.score > best.score;
    if (placedHigher) best.position = other.position;
    if (scoredMore) best.score = other.score;
    return placedHigher || scoredMore;
}

Best readBest(road::TomlTable& table) {
    return {table["best_position"].integer(kPositionRange), table["best_score"].integer(kScoreRange).value_or(0)};
}

std::string bestToToml(const Best& best) {
    return (best.position ? fmt::format("best_position = {}\n", *best.position) : "") +
           (best.score > 0 ? fmt::format("best_score = {}\n", best.score) : "");
}

void readClass(road::TomlTable table, TrackRecords& records) {
    const auto mode = table["mode"].required().choice<modes::Mode>(modes::modeNames());
    const auto difficulty = table["difficulty"].required().choice<modes::Difficulty>(modes::kDifficultyNames);
    const auto laps = table["laps"].required().integer({1, road::kMaxLaps});
    const auto cars = table["cars"].required().integer(kPositionRange);
    const auto traffic = table["traffic"].required().integer({0, road::kMaxTraffic});
    const Best best = readBest(table);
    table.warnOfUnknownKeys();
    if (mode && difficulty && laps && cars && traffic)
        records.improveWith({.bests = {{{*difficulty, *laps, *cars, *traffic, *mode}, best}}});
}

}  // namespace

bool TrackRecords::improveWith(const TrackRecords& other) {
    bool improved = other.bestLap && within(other.bestLap->time, kLapTimeRange) &&
                    (!bestLap || other.bestLap->time < bestLap->time);
    if (improved) bestLap = other.bestLap;
    for (const auto& [raceClass, theirs] : other.bests) {
        Best best = bestIn(raceClass);
        if (!improve(best, theirs)) continue;
        bests[raceClass] = best;
        improved = true;
    }
    return improve(unclassed, other.unclassed) || improved;
}

TrackRecords readRecords(road::TomlTable& root) {
    TrackRecords records;
    root["track"].text();
    if (formatOf(root) == 1) {
        records.unclassed = readBest(root);
    } else if (auto unclassed = root["unclassed"].table()) {
        records.unclassed = readBest(*unclassed);
    }
    for (const road::TomlValue& entry : root["class"].list()) {
        if (const auto table = entry.table()) readClass(*table, records);
    }
    if (auto lap = root["best_lap"].table()) records.bestLap = readLap(*lap);
    root.warnOfUnknownKeys();
    return records;
}

std::string recordsToToml(const TrackRecords& records, std::string_view trackName) {
    std::string toml = fmt::format("track = {}\n", quote(trackName));
    if (records.unclassed != Best()) toml += "\n[unclassed]\n" + bestToToml(records.unclassed);
    for (const auto& [race, best] : records.bests) {
        toml +=
            fmt::format("\n[[class]]\nmode = \"{}\"\ndifficulty = \"{}\"\nlaps = {}\ncars = {}\ntraffic = {}\n{}",
                        traitsOf(race.mode).name, modes::kDifficultyNames[static_cast<std::size_t>(race.difficulty)],
                        race.laps, race.cars, race.traffic, bestToToml(best));
    }
    if (!records.bestLap) return toml;

    const LapRecord& lap = *records.bestLap;
    std::string splits;
    for (const double split : lap.splits) splits += (splits.empty() ? "" : ", ") + road::tomlNumber(split);
    return toml + fmt::format("\n[best_lap]\ntime = {}\nsplits = [{}]\ncar = {}\nname = {}\n",
                              road::tomlNumber(lap.time), splits, quote(lap.car), quote(lap.name));
}

}  // namespace hairpin::save
