#include "game/cli/race_report.hpp"

#include <nlohmann/json.hpp>

#include "game/cli/output.hpp"
#include "game/ui/label.hpp"

namespace hairpin::cli {
namespace {

double offRoadShare(const sim::Car& car) {
    return static_cast<double>(car.offRoadTicks) / std::max(1, car.drivenTicks);
}

}  // namespace

nlohmann::json carsJson(const modes::RaceConfig& config, const sim::Race& race) {
    nlohmann::json cars = nlohmann::json::array();
    for (int i = 0; i < race.carCount; ++i) {
        const sim::Car& car = race.carSlots[i];
        std::vector<double> lapTimes(car.lap);
        for (int lap = 0; lap < car.lap; ++lap) lapTimes[lap] = car.lapTime(lap);
        cars.push_back({{"name", config.grid[i].name},
                        {"car", config.grid[i].car},
                        {"player", config.grid[i].player},
                        {"finished", car.finished},
                        {"position", car.position},
                        {"lap_times_s", lapTimes},
                        {"offroad_share", offRoadShare(car)},
                        {"collisions", car.collisions},
                        {"slowest_mps", car.slowestSpeed},
                        {"braking_share", static_cast<double>(car.brakingTicks) / std::max(1, car.drivenTicks)},
                        {"air_s", car.airTicks * sim::kTickSeconds},
                        {"tokens", car.tokens}});
    }
    return cars;
}

void printResults(const modes::RaceConfig& config, const sim::Race& race) {
    constexpr std::string_view kColumns = "{:>3}  {:<16} {:>4} {:>10} {:>10} {:>8} {:>5}";
    printLine(fmt::format(kColumns, "pos", "name", "grid", "time", "best lap", "off road", "hits"));
    for (int position = 1; position <= race.carCount; ++position) {
        for (int i = 0; i < race.carCount; ++i) {
            const sim::Car& car = race.carSlots[i];
            if (car.position != position) continue;
            printLine(fmt::format(kColumns, position, config.grid[i].name, i + 1,
                                  car.finished ? ui::clockLabel(car.finishTime()).view() : "no finish",
                                  car.lap > 0 ? ui::clockLabel(car.bestLapTime()).view() : "-",
                                  fmt::format("{:.1f}%", 100 * offRoadShare(car)), car.collisions));
        }
    }
}

void reportRace(const modes::RaceConfig& config, const sim::Race& race, bool json) {
    if (json) {
        printJson({{"cars", carsJson(config, race)}});
    } else {
        printResults(config, race);
        std::fflush(stdout);
    }
}

}  // namespace hairpin::cli
