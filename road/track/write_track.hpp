#pragma once

#include "road/track/track.hpp"

namespace hairpin::road {

/// A tidy track file, one point to a line, that reads back as the same track. Keys at their defaults are left out.
std::string trackToToml(const Track& track);

/// A TOML string, quotes included, that reads back as this UTF-8 text.
std::string tomlString(std::string_view text);
/// The shortest TOML number that reads back as this one.
std::string tomlNumber(double number);
/// One entry of `points`: `[0, 400, 6]`, or a table if the point has any key besides those.
std::string tomlPoint(const Waypoint& point);

}  // namespace hairpin::road
