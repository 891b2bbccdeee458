#pragma once

#include <memory>
#include <vector>

#include "game/content/level.hpp"

namespace hairpin::content {

struct TourStage {
    std::string id;
    std::shared_ptr<const Level> level;
    int left = -1;  ///< the stage that each side of its fork leads to; -1 at a finish
    int right = -1;
    int depth = 0;  ///< forks passed on the longest way here

    bool last() const { return left < 0; }
};

/// One way through a tour, as a level like any other.
struct TourRoute {
    std::string sides;  ///< an L or an R for each fork
    std::vector<int> stages;
    Level level;
};

/// Stages joined by forks. A pointer to any of its routes' levels keeps the whole tour alive.
struct Tour : std::enable_shared_from_this<Tour> {
    std::string name;
    std::vector<TourStage> stages;  ///< the first is the start
    std::vector<TourRoute> routes;  ///< all of them, leftmost first

    std::shared_ptr<const Level> levelOf(std::size_t route) const { return {shared_from_this(), &routes[route].level}; }
    /// `level` is one of the routes'.
    std::size_t indexOf(const Level& level) const;
    const TourRoute& routeOf(const Level& level) const { return routes[indexOf(level)]; }
    /// The leftmost route whose forks begin so; nothing if there is none.
    std::optional<std::size_t> findRoute(std::string_view sides) const;
};

/// Whether the text is a TOML file that lists `stages`.
bool isTour(std::string_view bytes);

/// The level of a tour's first route; null if there were errors. `file` is empty for a tour that carries its tracks.
std::shared_ptr<const Level> parseTour(std::string_view bytes, const std::filesystem::path& file,
                                       road::Diagnostics& diagnostics, const TrackCheck& alsoCheck = {});

/// A tour file that carries its tracks inside it, for a replay.
std::string tourToToml(const Tour& tour);

}  // namespace hairpin::content
