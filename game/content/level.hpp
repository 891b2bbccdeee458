#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "game/content/former_roads.hpp"
#include "road/build/road.hpp"
#include "road/track/read_track.hpp"

namespace hairpin::content {

/// A track file and the road built from it.
struct Level {
    std::filesystem::path file;
    road::Track track;
    road::Road road;
    bool reversed = false;  ///< from what its file says
    bool mirrored = false;
    std::optional<FormerRoad> former;
    std::vector<std::filesystem::path> heightFiles;
};

/// A higher layer's check of a track and its file, such as themes::themeChecker().
using TrackCheck = std::function<void(const road::Track&, const std::filesystem::path&, road::Diagnostics&)>;

/// The file that a TRACK argument means: a path, or the id or name of a custom or built-in level, in any case.
/// Text that is neither comes back as a path, so that loading it explains the problem.
std::filesystem::path findLevel(const std::string& pathOrName);

/// The track that an entry of a cup or a tour means: a file in or under the list's own folder, or else a level's id.
/// A built-in list gets only built-in levels. Nothing if there is no such track.
std::optional<std::filesystem::path> findListedTrack(const std::string& entry, const std::filesystem::path& listFile);

/// A single track; null if there were errors. See loadCourse for a file that may be a tour.
std::shared_ptr<const Level> loadLevel(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options = {}, const TrackCheck& alsoCheck = {});

/// A track that the game wrote itself. It has no file. Null if there were errors.
std::shared_ptr<const Level> levelFromToml(std::string_view toml, road::Diagnostics& diagnostics);

}  // namespace hairpin::content
