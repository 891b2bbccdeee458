#pragma once

#include <string>
#include <vector>

#include "road/track/track.hpp"

namespace hairpin::content {

/// How many themes a track's sections may name, besides the track's own.
inline constexpr std::size_t kMaxSectionThemes = 8;

/// A theme that a track names, and where along the track it is the one in use.
struct ThemeUse {
    std::string name;
    road::SourcePosition source;  ///< where it is first named
    /// In order, and without their ends. The one that reaches the road's end goes on to infinity.
    std::vector<road::WaypointRange> stretches;
};

/// The track's own theme, and then each other one that its sections name. Where two overlap, the later wins.
std::vector<ThemeUse> themesOf(const road::Track& track);

/// Whether a theme is in use anywhere in a range of the track, which may be a single place.
bool isUsedIn(const ThemeUse& theme, road::WaypointRange range, const road::Track& track);

/// A track that names only this one of another's themes, with the other's time and weather.
road::Track trackNaming(const ThemeUse& theme, const road::Track& track);

}  // namespace hairpin::content
