#include "game/modes/championship.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/small_series.hpp"

namespace hairpin::modes {
namespace {

using testing::progressWithPlaces;

TEST(Championship, AddsUpThePointsForEachPlace) {
    const Championship cup(progressWithPlaces({1, 3, 12}), "Ada");
    const std::vector<Standing> table = cup.standings();
    EXPECT_EQ(table[0].points, 12 + 15 + 15);
    EXPECT_EQ(table[0].lastPoints, 15);
    ASSERT_EQ(cup.playersPlace(), 4);
    EXPECT_EQ(table[3].entrant.name, "Ada");
    EXPECT_EQ(table[3].points, 15 + 10 + 0);
}

TEST(Championship, ATieGoesToTheBetterBestPlaceAndThenToTheLatestRace) {
    EXPECT_EQ(Championship(progressWithPlaces({1, 2}), "Ada").playersPlace(), 2);
    EXPECT_EQ(Championship(progressWithPlaces({2, 1}), "Ada").playersPlace(), 1);

    const Championship cup(progressWithPlaces({1, 5}), "Ada");
    const std::vector<Standing> table = cup.standings();
    ASSERT_EQ(table[1].points, table[2].points);
    EXPECT_EQ(cup.playersPlace(), 2);
}

TEST(Championship, TheSameRivalsComeBackAndKeepThePlacesTheyHadWhenTheRaceWasLeft) {
    const auto races = testing::SmallSeries().cup()->races;
    Championship cup({.seed = 3}, "Kestrel");  // also a rival's name
    std::array<std::set<std::pair<std::string, std::string>>, 2> fields;
    for (std::size_t race = 0; race < races.size(); ++race) {
        Contest contest(races[race], cup.nextConfig(races[race]->track));
        const sim::Input parked;
        for (int tick = 0; tick < kCountdownTicks + 240; ++tick) contest.tick({&parked, 1});
        cup.record(contest);
        for (const Standing& standing : cup.standings()) {
            const std::vector<Entrant>& grid = contest.config().grid;
            const auto car = std::find_if(grid.begin(), grid.end(), [&](const Entrant& each) {
                return each.name == standing.entrant.name && each.player == standing.entrant.player;
            });
            EXPECT_EQ(standing.lastPoints, kCupPoints[contest.race().carSlots[car - grid.begin()].position - 1]);
            fields[race].emplace(car->name, car->car);
        }
    }
    EXPECT_EQ(fields[0], fields[1]);
    EXPECT_EQ(cup.playersPlace(), 12);
}

}  // namespace
}  // namespace hairpin::modes
