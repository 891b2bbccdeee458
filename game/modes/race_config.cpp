#include "game/modes/race_config.hpp"

#include "game/content/car_catalog.hpp"
#include "game/content/stock_cars.hpp"
#include "game/sim/race.hpp"
#include "road/math/random.hpp"

namespace hairpin::modes {
namespace {

using enum Character;

struct Rival {
    std::string_view name;
    std::uint32_t paint;
    Character character;
};

constexpr std::array<Rival, sim::kMaxCars - 1> kRivals{{{"Kestrel", 0xf5f5f0, LateBraker},
                                                        {"Juniper", 0x1fae5b, FastStarter},
                                                        {"Ember", 0xff7a1a, Slider},
                                                        {"Cobalt", 0x1f5fe0, Slipstreamer},
                                                        {"Saffron", 0xffc81f, Steady},
                                                        {"Onyx", 0x2a2c36, FastStarter},
                                                        {"Orchid", 0xb04ae0, Slider},
                                                        {"Marlin", 0x18b8d8, LateBraker},
                                                        {"Flint", 0x9aa3b0, LateBraker},
                                                        {"Coral", 0xff6f7d, Slipstreamer},
                                                        {"Mantis", 0x9fe01f, Slipstreamer},
                                                        {"Indigo", 0x3b32a8, Slipstreamer},
                                                        {"Sorrel", 0xa8552a, FastStarter},
                                                        {"Frost", 0xb5e6ff, Steady},
                                                        {"Garnet", 0x8e1638, Slider},
                                                        {"Lagoon", 0x0f8a80, Steady},
                                                        {"Dune", 0xe2c58c, LateBraker},
                                                        {"Fuchsia", 0xf52f9b, Slider},
                                                        {"Moss", 0x4d6b2a, FastStarter}}};

/// The cars after these are the player's to win.
constexpr std::size_t kRivalsCars = 5;

/// How much of its place in the field a rival owes to its place in that list; the rest is form.
constexpr double kClassShare = 0.08;

/// The talent of the worst and the best rival in a race, for each difficulty.
constexpr std::array<road::Range, 3> kTalents{{{0.0, 0.2}, {0.17, 0.45}, {0.45, 0.78}}};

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

Entrant rivalEntrant(int number) {
    const std::vector<content::CarSpec>& cars = content::builtInCars();
    const content::CarSpec& car = cars[(number + 1) % std::min(cars.size(), kRivalsCars)];
    const Rival& rival = kRivals.at(number);
    return {.name = std::string(rival.name),
            .car = car.id,
            .paint = rival.paint,
            .handling = car.handling,
            .character = rival.character};
}

void addRivals(RaceConfig& config, int count) {
    count = std::min({count, sim::kMaxCars - static_cast<int>(config.grid.size()), static_cast<int>(kRivals.size())});
    road::Random random(config.seed);
    // A duel would otherwise always be with the first of them.
    const int first = config.traits().lead ? random.below(kUsualRivals) : 0;
    std::vector<Entrant> rivals;
    for (int i = 0; i < count; ++i) {
        rivals.push_back(rivalEntrant((first + i) % static_cast<int>(kRivals.size())));
        rivals.back().talent = road::mix(random.unit(), 1 - static_cast<double>(i) / count, kClassShare);
    }
    // Form only ranks them, so that a difficulty is the same in every race.
    std::ranges::stable_sort(rivals, std::greater(), &Entrant::talent);
    const road::Range talents = kTalents[static_cast<std::size_t>(config.difficulty)];
    for (int i = 0; i < count; ++i)
        rivals[i].talent = road::mix(talents.max, talents.min, count > 1 ? i / (count - 1.0) : 0.0);
    // Roughly the fastest first, so that a player works up to them, but mixed enough that they race each other.
    for (int i = 0; i + 1 < count; ++i) std::swap(rivals[i], rivals[i + random.below(std::min(4, count - i))]);
    config.grid.insert(config.grid.begin(), rivals.begin(), rivals.end());
}

RaceConfig usualConfig(Mode mode, const road::Track& track, std::vector<Entrant> players, Difficulty difficulty,
                       int rivals, std::uint64_t seed) {
    RaceConfig config{
        .mode = mode, .difficulty = difficulty, .grid = std::move(players), .laps = track.laps, .seed = seed};
    addRivals(config, config.traits().rivalsFor(rivals));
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
