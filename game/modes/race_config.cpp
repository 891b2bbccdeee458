#include "game/modes/race_config.hpp"

#include "game/content/car_catalog.hpp"
#include "game/content/stock_cars.hpp"
#include "game/sim/race.hpp"
#include "road/math/random.hpp"

namespace hairpin::modes {
namespace {

struct Rival {
    std::string_view name;
    std::uint32_t paint;
};

constexpr std::array<Rival, sim::kMaxCars - 1> kRivals{{{"Kestrel", 0xf5f5f0},
                                                        {"Juniper", 0x1fae5b},
                                                        {"Ember", 0xff7a1a},
                                                        {"Cobalt", 0x1f5fe0},
                                                        {"Saffron", 0xffc81f},
                                                        {"Onyx", 0x2a2c36},
                                                        {"Orchid", 0xb04ae0},
                                                        {"Marlin", 0x18b8d8},
                                                        {"Flint", 0x9aa3b0},
                                                        {"Coral", 0xff6f7d},
                                                        {"Mantis", 0x9fe01f},
                                                        {"Indigo", 0x3b32a8},
                                                        {"Sorrel", 0xa8552a},
                                                        {"Frost", 0xb5e6ff},
                                                        {"Garnet", 0x8e1638},
                                                        {"Lagoon", 0x0f8a80},
                                                        {"Dune", 0xe2c58c},
                                                        {"Fuchsia", 0xf52f9b},
                                                        {"Moss", 0x4d6b2a}}};

/// The talent of the last and the first rival on the grid, for each difficulty.
constexpr std::array<road::Range, 3> kTalents{{{0.0, 0.22}, {0.14, 0.42}, {0.36, 0.72}}};

}  // namespace

bool RaceConfig::stock(int rulesVersion) const {
    return std::all_of(grid.begin(), grid.end(),
                       [=](const Entrant& each) { return content::isStock(each.car, each.handling, rulesVersion); });
}

Entrant playerEntrant(std::string name, std::string_view carId) {
    const content::CarSpec& car = content::carById(carId);
    return {std::move(name), car.id, car.paint, car.handling, true};
}

Entrant seatEntrant(int seat, std::string_view carId) {
    Entrant player = playerEntrant("Player " + std::to_string(seat + 1), carId);
    player.paint = kSeatPaints.at(seat);
    return player;
}

void addRivals(RaceConfig& config, int count) {
    count = std::min({count, sim::kMaxCars - static_cast<int>(config.grid.size()), static_cast<int>(kRivals.size())});
    const std::vector<content::CarSpec>& cars = content::allCars();
    const road::Range talents = kTalents[static_cast<std::size_t>(config.difficulty)];
    road::Random random(config.seed);
    std::vector<Entrant> rivals;
    for (int i = 0; i < count; ++i) {
        const content::CarSpec& car = cars[(i + 1) % cars.size()];
        const double talent = road::mix(talents.max, talents.min, count > 1 ? i / (count - 1.0) : 0.0);
        rivals.push_back({std::string(kRivals[i].name), car.id, kRivals[i].paint, car.handling, false, talent});
    }
    // Roughly the fastest first, so that a player works up to them, but mixed enough that they race each other.
    for (int i = 0; i + 1 < count; ++i) std::swap(rivals[i], rivals[i + random.below(std::min(4, count - i))]);
    config.grid.insert(config.grid.begin(), rivals.begin(), rivals.end());
}

RaceConfig usualConfig(Mode mode, const road::Track& track, std::vector<Entrant> players, Difficulty difficulty,
                       int rivals, std::uint64_t seed) {
    RaceConfig config{
        .mode = mode, .difficulty = difficulty, .grid = std::move(players), .laps = track.laps, .seed = seed};
    if (config.traits().rivals) addRivals(config, rivals);
    if (const std::optional<int> usual = config.traits().traffic)
        config.traffic = track.traffic > 0 ? track.traffic : *usual;
    return config;
}

RaceConfig tourConfig(Entrant player, Difficulty difficulty, std::uint64_t seed) {
    road::Track oneLap;
    oneLap.laps = 1;
    return usualConfig(Mode::Arcade, oneLap, {std::move(player)}, difficulty, 0, seed);
}

}  // namespace hairpin::modes
