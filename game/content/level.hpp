#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "road/build/road.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::content {

/// A track file and the road built from it.
struct Level {
    std::filesystem::path file;
    road::Track track;
    road::Road road;
};

/// What has the extension of a track, directly in the folder, sorted. None if the folder cannot be read.
std::vector<std::filesystem::path> trackFilesIn(const std::filesystem::path& folder);

/// The file that a TRACK argument means: a path, or the name of a custom or built-in level.
/// Text that is neither comes back as a path, so that loading it explains the problem.
std::filesystem::path findLevel(const std::string& pathOrName);

/// Null if there were errors.
std::shared_ptr<const Level> loadLevel(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options = {});

}  // namespace hairpin::content
