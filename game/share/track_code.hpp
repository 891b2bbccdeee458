#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "road/track/track.hpp"

namespace hairpin::share {

/// One line of text that holds the whole track but for its author's lap. Nothing, with an error that tells the player
/// why, if it has a theme file of its own or is huge.
std::optional<std::string> trackCode(const road::Track& track, road::Diagnostics& diagnostics);

/// The track of the first code in a text, which may have been wrapped, quoted or put among other words.
/// Nothing, with an error, if there is no whole code.
std::optional<road::Track> readTrackCode(std::string_view text, road::Diagnostics& diagnostics);

/// Whether it or a section of it names a theme file.
bool hasOwnArt(const road::Track& track);

/// A track file with nothing but what it takes to race there.
std::string tomlWithoutLap(road::Track track);

}  // namespace hairpin::share
