#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "game/content/level.hpp"
#include "game/share/archive/bundle.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::share {

struct Gathered {
    Bundle bundle;
    std::vector<std::filesystem::path> sources;  ///< all that was read
};

/// Gives the `author_lap` that a track is to travel with; empty for none.
using LapSource = std::function<std::string(const content::Level&)>;

/// A track, cup or tour with every file that it needs and that the game doesn't have. A track's file is taken as it
/// is but for its lap, unless it is an import or the options change it. Nothing if any of them has errors.
std::optional<Gathered> gather(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                               const road::ImportOptions& options = {}, const LapSource& lapOf = {});

/// A track as it is in memory, without its author's lap, and the themes that it names beside `file`.
std::optional<Bundle> gatherTrack(const road::Track& track, const std::filesystem::path& file,
                                  road::Diagnostics& diagnostics);

}  // namespace hairpin::share
