// Prints the tables that docs/contributing/rival-driving.md explains.

#include <fmt/format.h>

#include <cstdio>
#include <map>
#include <stdexcept>

#include "game/content/car_catalog.hpp"

#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "tests/support/race_study.hpp"

namespace hairpin::testing {
namespace {

using ai::DriverKind;
using modes::Difficulty;
using Tracks = std::vector<std::pair<std::string, LevelPointer>>;

constexpr int kSeeds = 4;
constexpr ai::Assists kAllAssists{true, true, true};

Tracks usualTracks() {
    Tracks tracks;
    for (const int seed : {1, 2, 3, 4}) tracks.emplace_back(fmt::format("seed {}", seed), levelOf(seededCircuit(seed)));
    tracks.emplace_back("seed 5, dirt", levelOf(seededCircuit(5, road::Surface::Dirt)));
    tracks.emplace_back("seed 6, ice", levelOf(seededCircuit(6, road::Surface::Ice)));
    return tracks;
}

/// `usual` and `tight` name sets of generated tracks, and `circuits` the built-in loops.
void addTracks(Tracks& tracks, const std::string& name) {
    if (name == "usual") {
        for (const auto& track : usualTracks()) tracks.push_back(track);
    } else if (name == "circuits") {
        for (const content::LevelFile& level : content::levelFilesUnder(content::builtInLevelsFolder())) {
            addTracks(tracks, level.file.string());
            if (!tracks.back().second->road.closed) tracks.pop_back();
        }
    } else if (name == "tight") {
        for (const int width : {4, 6})
            tracks.emplace_back(fmt::format("{} m wide", width), levelOf(withWidth(seededCircuit(1), width)));
        tracks.emplace_back("105 m loop", levelOf(tinyLoop()));
    } else {
        road::Diagnostics diagnostics(name);
        const LevelPointer level = content::loadLevel(content::findLevel(name), diagnostics);
        if (!level) throw std::runtime_error("cannot load " + name + "; `hairpin check` says why");
        tracks.emplace_back(level->file.stem().string(), level);
    }
}

void printHeading(const std::vector<std::string>& columns) {
    std::string rule = "|---|";
    fmt::print("| Track |");
    for (const std::string& column : columns) {
        fmt::print(" {} |", column);
        rule += "---|";
    }
    fmt::print("\n{}", rule);
}

void compareCars(const Tracks& tracks) {
    std::vector<std::string> cars;
    for (const content::CarSpec& car : content::builtInCars()) cars.push_back(car.id);
    printHeading(cars);
    for (const DriverKind driver : {DriverKind::Ai, DriverKind::Keyboard}) {
        const std::string_view driverName = ai::kDriverNames[static_cast<std::size_t>(driver)];
        std::map<std::string, double> means;
        for (const auto& [name, level] : tracks) {
            std::vector<double> times(cars.size());
            for (std::size_t i = 0; i < cars.size(); ++i) times[i] = soloTime(level, cars[i], driver);
            const double best = *std::min_element(times.begin(), times.end());
            fmt::print("\n| {}, `{}` |", name, driverName);
            for (std::size_t i = 0; i < cars.size(); ++i) {
                const double behind = 100 * (times[i] / best - 1);
                means[cars[i]] += behind / static_cast<double>(tracks.size());
                fmt::print(" {} |", times[i] == best ? "**best**" : fmt::format("{:.1f}%", behind));
            }
        }
        fmt::print("\n| **Mean, `{}`** |", driverName);
        for (const std::string& car : cars) fmt::print(" {:.1f}% |", means[car]);
    }
}

void printWins(const LevelPointer& level, Difficulty difficulty, ai::Assists assists, bool catchUp,
               DriverKind driver = DriverKind::Keyboard) {
    int wins = 0;
    double early = 0;
    double last = 0;
    for (int seed = 1; seed <= kSeeds; ++seed) {
        modes::RaceConfig config = raceWith(modes::kUsualRivals, difficulty, seed);
        config.catchUp = catchUp;
        const RaceStudy study = studyRace(level, config, driver, assists);
        wins += study.player.position == 1 ? 1 : 0;
        early += study.positionEarly;
        last += study.player.position;
    }
    fmt::print(" {}/{} ({:.0f} → {:.1f}) |", wins, kSeeds, early / kSeeds, last / kSeeds);
}

void countWins(const Tracks& tracks) {
    printHeading({"Easy", "Normal", "Hard", "Normal, catch-up", "Easy, all assists", "Hard, `ai`"});
    for (const auto& [name, level] : tracks) {
        fmt::print("\n| {} |", name);
        for (const Difficulty each : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
            printWins(level, each, {}, false);
        printWins(level, Difficulty::Normal, {}, true);
        printWins(level, Difficulty::Easy, kAllAssists, false);
        printWins(level, Difficulty::Hard, {}, false, DriverKind::Ai);
    }
}

void watchField(const Tracks& tracks) {
    printHeading(
        {"Traffic", "Finish", "Change place", "Hits a minute", "Twitches a minute", "Off road", "Player's hits"});
    for (const auto& [name, level] : tracks) {
        for (const int traffic : {0, 16}) {
            modes::RaceConfig config = raceWith(sim::kMaxCars - 1, Difficulty::Normal, 1, 2);
            config.traffic = traffic;
            const RaceStudy study = studyRace(level, config, DriverKind::Keyboard);
            fmt::print("\n| {} | {} | {} | {} | {:.1f} | {:.1f} | {:.1f}% | {} |", name, study.race.trafficCount,
                       sim::kMaxCars - study.unfinished, study.placesChanged, study.hitsPerMinute,
                       study.twitchesPerMinute, 100 * study.offRoadShare, study.player.collisions);
        }
    }
}

void raceTheClock(const Tracks& tracks) {
    printHeading({"Easy", "Normal", "Hard", "Hard, `ai`", "Easy, `hands-off`"});
    for (const auto& track : tracks) {
        const auto print = [&](Difficulty difficulty, DriverKind driver) {
            int finishes = 0;
            double spare = 0;
            for (int seed = 1; seed <= kSeeds; ++seed) {
                const RaceStudy study = studyArcade(track.second, difficulty, seed, driver);
                finishes += study.player.finished ? 1 : 0;
                spare += study.secondsLeft;
            }
            fmt::print(" {}/{} ({:.0f} s) |", finishes, kSeeds, spare / kSeeds);
        };
        fmt::print("\n| {} |", track.first);
        for (const Difficulty each : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
            print(each, DriverKind::Keyboard);
        print(Difficulty::Hard, DriverKind::Ai);
        print(Difficulty::Easy, DriverKind::HandsOff);
    }
}

void compareAssists(const Tracks& tracks) {
    printHeading({"None", "Slide", "Brake", "All"});
    for (const auto& [name, level] : tracks) {
        const double best = soloTime(level, "", DriverKind::Ai);
        fmt::print("\n| {} |", name);
        for (const ai::Assists assists :
             {ai::Assists{}, ai::Assists{.slide = true}, ai::Assists{.brake = true}, kAllAssists}) {
            fmt::print(" {:.1f}% |", 100 * (soloTime(level, "", DriverKind::Keyboard, assists) / best - 1));
        }
    }
}

void comparePace(const Tracks& tracks) {
    printHeading({"Mean km/h", "Slowest km/h", "Air, s", "`keyboard`", "Its time off road", "`flat-out`"});
    for (const auto& [name, level] : tracks) {
        const sim::Car best = firstLap(level, DriverKind::Ai);
        const sim::Car keyboard = firstLap(level, DriverKind::Keyboard);
        fmt::print("\n| {} | {:.0f} | {:.0f} | {:.1f} | +{:.0f}% | {:.1f}% | +{:.0f}% |", name,
                   3.6 * level->road.length() / best.finishTime(), 3.6 * best.slowestSpeed,
                   best.airTicks * sim::kTickSeconds, 100 * (keyboard.finishTime() / best.finishTime() - 1),
                   100.0 * keyboard.offRoadTicks / keyboard.drivenTicks,
                   100 * (firstLap(level, DriverKind::FlatOut).finishTime() / best.finishTime() - 1));
    }
}

void nameBestRivals(const Tracks& tracks) {
    std::map<std::string, int> counts;
    std::uint64_t seed = 0;
    printHeading({"Best rivals"});
    for (const auto& [name, level] : tracks) {
        fmt::print("\n| {} |", name);
        for (int race = 0; race < kSeeds; ++race) {
            const std::string best = bestRival(level, raceWith(modes::kUsualRivals, Difficulty::Normal, ++seed));
            ++counts[best];
            fmt::print(" {}", best);
        }
        fmt::print(" |");
    }
    fmt::print("\n| **Of {}** |", seed);
    for (const auto& [name, count] : counts) fmt::print(" {} {}", name, count);
    fmt::print(" |");
}

int run(const std::vector<std::string>& arguments) {
    const std::map<std::string, void (*)(const Tracks&)> tables{
        {"cars", compareCars}, {"wins", countWins},      {"pace", comparePace},      {"rivals", nameBestRivals},
        {"field", watchField}, {"arcade", raceTheClock}, {"assists", compareAssists}};
    if (arguments.size() < 2 || !tables.contains(arguments[0])) {
        fmt::print(stderr,
                   "usage: race-balance cars|wins|pace|rivals|field|arcade|assists TRACK|usual|tight|circuits...\n");
        return 2;
    }
    Tracks tracks;
    for (const std::string& name : std::span(arguments).subspan(1)) addTracks(tracks, name);
    tables.at(arguments[0])(tracks);
    fmt::print("\n");
    return 0;
}

}  // namespace
}  // namespace hairpin::testing

int main(int count, char** arguments) {
    try {
        return hairpin::testing::run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputs("\n", stderr);
        return 1;
    }
}
