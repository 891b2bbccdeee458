#pragma once

#include "game/cli/track_argument.hpp"
#include "game/modes/race_config.hpp"

namespace hairpin::cli {

/// The flags that set up a race on a track.
struct RaceArguments {
    TrackArgument track;
    std::optional<int> rivals;
    std::optional<int> traffic;
    std::optional<int> laps;
    std::optional<int> seed;
    std::string car;
    std::string difficulty;
    std::string route;

    std::vector<Option> options();
    /// That of --route; without it, the first.
    const road::Road& chosenRoad(const content::Course& course) const;
    modes::Difficulty chosenDifficulty(modes::Difficulty otherwise) const;
    /// One player at the back of the grid. Rivals and traffic are none unless asked for.
    modes::RaceConfig config(const content::Course& course) const;
};

/// --car, which takes only the id of a car that there is.
Option carOption(std::string& id);

/// The place of a name in a list that an option's choices came from.
template <typename Enum>
Enum chosen(std::span<const std::string_view> names, std::string_view name) {
    return static_cast<Enum>(std::find(names.begin(), names.end(), name) - names.begin());
}

}  // namespace hairpin::cli
