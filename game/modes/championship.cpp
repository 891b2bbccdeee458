#include "game/modes/championship.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/car_catalog.hpp"

namespace hairpin::modes {

Championship::Championship(CupProgress progress, std::string playerName) : progress_(std::move(progress)) {
    // Stored cups list their places in this order, so it never changes.
    constexpr std::array<int, kUsualRivals> kStoredOrder{3, 1, 5, 0, 7, 4, 2, 6, 10, 9, 8};
    for (const int number : kStoredOrder) field_.push_back(rivalEntrant(number));
    field_.push_back(playerEntrant(std::move(playerName), progress_.car));
}

bool Championship::forTrophy() const {
    // By the id that was stored, as the car's file may have gone since.
    return progress_.car.empty() || content::isBuiltInCar(progress_.car);
}

RaceConfig Championship::nextConfig(const road::Track& track) const {
    return usualConfig(Mode::Race, track, {field_.back()}, progress_.difficulty, kUsualRivals,
                       progress_.seed + racesRun());
}

void Championship::record(const Contest& contest) {
    const std::vector<Entrant>& grid = contest.config().grid;
    if (!contest.raceCounts(contest.players().front())) progress_.assisted = true;
    auto& places = progress_.places.emplace_back();
    for (std::size_t i = 0; i < field_.size(); ++i) {
        const auto car = std::find_if(grid.begin(), grid.end(), [&](const Entrant& each) {
            return each.player == field_[i].player && each.name == field_[i].name;
        });
        places[i] = contest.race().carSlots[car - grid.begin()].position;
    }
}

std::vector<Standing> Championship::standings() const {
    struct Count {
        Standing standing;
        std::array<int, kCupPoints.size()> timesInPlace{};
        int lastPlace = 0;

        auto merit() const { return std::tuple(standing.points, timesInPlace, -lastPlace); }
    };
    std::vector<Count> counts;
    for (std::size_t i = 0; i < field_.size(); ++i) {
        Count& count = counts.emplace_back(Count{{field_[i]}});
        for (const auto& places : progress_.places) {
            count.lastPlace = places[i];
            ++count.timesInPlace[places[i] - 1];
            count.standing.lastPoints = kCupPoints[places[i] - 1];
            count.standing.points += count.standing.lastPoints;
        }
    }
    std::stable_sort(counts.begin(), counts.end(),
                     [](const Count& a, const Count& b) { return a.merit() > b.merit(); });
    std::vector<Standing> table;
    table.reserve(counts.size());
    for (Count& count : counts) table.push_back(std::move(count.standing));
    return table;
}

int Championship::playersPlace() const {
    const std::vector<Standing> table = standings();
    const auto player =
        std::find_if(table.begin(), table.end(), [](const Standing& each) { return each.entrant.player; });
    return static_cast<int>(player - table.begin()) + 1;
}

}  // namespace hairpin::modes
