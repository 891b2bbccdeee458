#pragma once

#include <filesystem>
#include <vector>

#include "game/share/archive/bundle.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::share {

struct Gathered {
    Bundle bundle;
    std::vector<std::filesystem::path> sources;  ///< all that was read
};

/// A track, cup or tour with every file that it needs and that the game doesn't have. A track's file is taken as it
/// is, unless it is an import or the options change it. Nothing if any of them has errors.
std::optional<Gathered> gather(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                               const road::ImportOptions& options = {});

/// A track as it is in memory, without its author's lap, and the themes that it names beside `file`.
std::optional<Bundle> gatherTrack(const road::Track& track, const std::filesystem::path& file,
                                  road::Diagnostics& diagnostics);

}  // namespace hairpin::share
