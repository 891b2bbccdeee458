#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/output.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/save/daily_log.hpp"
#include "game/screens/roads/todays_road_screen.hpp"
#include "road/generate/character.hpp"
#include "road/generate/circuit.hpp"

namespace hairpin::cli {
namespace {

void printToday() {
    save::Profile profile;
    const save::Day today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    const save::DailyLog log = save::loadDailyLog(profile);
    const int seed = save::seedOfDay(today);
    nlohmann::json report{{"date", save::dayText(today)},
                          {"seed", seed},
                          {"name", road::generateCircuit(seed, {}).track.name},
                          {"kind", road::characterOfSeed(seed).name},
                          {"best_lap_s", nullptr},
                          {"medal", nullptr},
                          {"streak", log.streak(today)},
                          {"longest_streak", log.longestStreak()}};
    if (const auto result = log.days.find(today); result != log.days.end()) {
        report["best_lap_s"] = result->second.time;
        report["medal"] = modes::kMedalNames[static_cast<std::size_t>(result->second.medal)];
    }
    profile.flush();
    for (const std::string& message : profile.takeMessages()) fmt::print(stderr, "{}\n", message);
    printJson(report);
}

class TodayCommand : public Command {
public:
    std::vector<Option> options() override {
        return {size_.option(),
                {.names = "--json", .target = &json_, .help = "Print the road's seed and your results instead"}};
    }

    void run() override {
        if (json_) return printToday();
        screens::App app{save::Profile()};
        screens::openTodaysRoad(app, {});
        runInWindow(app, size_.size());
    }

private:
    SizeArgument size_;
    bool json_ = false;
};

}  // namespace

CommandPointer todayCommand() {
    return std::make_unique<TodayCommand>();
}

}  // namespace hairpin::cli
