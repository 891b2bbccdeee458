#pragma once

#include "game/content/course.hpp"
#include "game/modes/contest.hpp"
#include "game/save/profile.hpp"

namespace hairpin::save {

inline constexpr std::size_t kTourScoresKept = 10;

struct TourScore {
    std::string name;
    int score = 0;
    std::string route;  ///< an L or an R for each fork that was passed
    bool goal = false;  ///< otherwise the time ran out

    friend bool operator==(const TourScore&, const TourScore&) = default;
};

/// Of the first player, in a contest on a tour against the clock.
TourScore tourScoreOf(const modes::Contest& contest);

/// On these roads and under one version of the rules, the highest first. Each one's route is one of the tour's.
std::vector<TourScore> loadTourScores(Profile& profile, const content::Course& tour, modes::Difficulty difficulty,
                                      int rules = sim::kRulesVersion);

/// Puts it in the table, below any equal score, if it is high enough.
void submitTourScore(Profile& profile, const content::Course& tour, modes::Difficulty difficulty, TourScore score);

}  // namespace hairpin::save
