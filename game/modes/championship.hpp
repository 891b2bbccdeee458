#pragma once

#include "game/modes/contest.hpp"

namespace hairpin::modes {

/// For each place in a race of a cup, the winner's first.
inline constexpr std::array<int, kUsualRivals + 1> kCupPoints{15, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0};

/// How far a player is through a cup.
struct CupProgress {
    Difficulty difficulty = Difficulty::Normal;
    std::string car;
    int seed = 0;
    /// For each race so far, the place that each of the field took, from 1.
    std::vector<std::array<int, kCupPoints.size()>> places;
    bool assisted = false;  ///< a race was rewound, or could set no record for another reason

    friend bool operator==(const CupProgress&, const CupProgress&) = default;
};

struct Standing {
    Entrant entrant;
    int points = 0;
    int lastPoints = 0;  ///< from the latest race
};

/// The player and the same rivals, in the same cars, through the races of a cup.
class Championship {
public:
    Championship(CupProgress progress, std::string playerName);

    const CupProgress& progress() const { return progress_; }
    std::size_t racesRun() const { return progress_.places.size(); }
    /// False in a car of the player's own.
    bool forTrophy() const;
    /// The next race. The player starts at the back.
    RaceConfig nextConfig(const road::Track& track) const;
    /// Takes the result of a race made by nextConfig(). Cars that are still racing keep the places they have.
    void record(const Contest& contest);
    /// By points; then by the number of wins, of second places and so on; then by the latest race.
    std::vector<Standing> standings() const;
    /// From 1.
    int playersPlace() const;

private:
    CupProgress progress_;
    std::vector<Entrant> field_;  ///< the player last
};

}  // namespace hairpin::modes
