#pragma once

#include <optional>
#include <string>
#include "game/modes/contest.hpp"
#include "game/modes/par_times.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::career {

/// What earns one star. Every condition that it has must hold.
struct Goal {
    std::optional<int> place;  ///< or better
    std::optional<modes::Medal> medal;
    std::optional<double> time;  ///< seconds for the whole race
    std::optional<int> score;
    std::optional<double> lead;  ///< metres at the end of a duel; negative allows a loss by so many
    std::optional<int> hits;     ///< at most
    bool finish = false;
};

/// Reports conditions that the mode could never meet.
Goal readGoal(const road::TomlValue& value, const modes::ModeTraits& mode);

/// `par` is needed only for a medal.
std::string describe(const Goal& goal, const modes::ModeTraits& mode, const std::optional<modes::ParTimes>& par);

/// By the first player, as the race stands. Until it is over, only a medal or a score can be.
bool isMet(const Goal& goal, const modes::Contest& contest, const std::optional<modes::ParTimes>& par);

}  // namespace hairpin::career
