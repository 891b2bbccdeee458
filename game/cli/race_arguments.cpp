#include "game/cli/race_arguments.hpp"

#include <limits>

#include "game/sim/race.hpp"
#include "game/themes/car_check.hpp"

namespace hairpin::cli {

Option carOption(std::string& id) {
    const auto check = [](const std::string& given) { return themes::whyNotDrivable(given).value_or(""); };
    return {.names = "--car",
            .target = &id,
            .help = "A stock car or one of your own, by its id",
            .placeholder = "ID",
            .check = check};
}

std::vector<Option> RaceArguments::options() {
    std::vector<Option> all = track.options();
    all.insert(
        all.end(),
        {{.names = "--rivals", .target = &rivals, .help = "Number of rivals", .range = {{0, sim::kMaxCars - 1}}},
         {.names = "--traffic",
          .target = &traffic,
          .help = "Number of other vehicles",
          .range = {{0, road::kMaxTraffic}}},
         {.names = "--laps", .target = &laps, .help = "Laps, instead of the track's", .range = {{1, road::kMaxLaps}}},
         {.names = "--seed",
          .target = &seed,
          .help = "Decides the grid, the traffic and the rivals' mistakes",
          .range = {{0, std::numeric_limits<int>::max()}}},
         {.names = "--route",
          .target = &route,
          .help = "Which way a computer driver takes a tour's forks, as in LRR",
          .placeholder = "LRL"},
         carOption(car),
         {.names = "--difficulty",
          .target = &difficulty,
          .help = "How good the rivals are",
          .choices = modes::kDifficultyNames}});
    return all;
}

modes::Difficulty RaceArguments::chosenDifficulty(modes::Difficulty otherwise) const {
    return difficulty.empty() ? otherwise : chosen<modes::Difficulty>(modes::kDifficultyNames, difficulty);
}

const road::Road& RaceArguments::chosenRoad(const content::Course& course) const {
    const auto found = course.findRoute(route);
    if (!found) throw std::runtime_error("there is no route '" + route + "'; a tour's is an L or an R for each fork");
    return course.routes[*found].level->road;
}

modes::RaceConfig RaceArguments::config(const content::Course& course) const {
    modes::RaceConfig config{.difficulty = chosenDifficulty(modes::Difficulty::Normal),
                             .grid = {modes::playerEntrant("Player", car)},
                             .laps = laps.value_or(course.firstLevel()->track.laps),
                             .traffic = traffic.value_or(0),
                             .seed = static_cast<std::uint64_t>(seed.value_or(0))};
    if (course.isTour) {
        if (rivals.value_or(0) > 0) throw std::runtime_error("a tour is driven alone; leave out --rivals");
        config.mode = modes::Mode::Arcade;
    }
    addRivals(config, rivals.value_or(0));
    return config;
}

}  // namespace hairpin::cli
