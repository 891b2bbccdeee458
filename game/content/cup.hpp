#pragma once

#include <vector>

#include "game/content/level.hpp"

namespace hairpin::content {

/// Races that are driven in order, for points.
struct Cup {
    static constexpr std::size_t kMostRaces = 12;

    std::string name;
    std::vector<std::shared_ptr<const Level>> races;

    /// Covers the roads, their laps and their order; not the names, comments or spelling.
    std::uint64_t hash() const;
    /// The same, with its built-in roads as they formerly were.
    std::uint64_t formerHash() const;
};

/// Null if there were errors. A track that is missing or broken is named at its own line of the cup's file.
std::shared_ptr<const Cup> loadCup(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                   const TrackCheck& alsoCheck = {});

}  // namespace hairpin::content
