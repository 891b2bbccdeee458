#pragma once

#include <optional>
#include <vector>

#include "game/content/level.hpp"
#include "game/content/level_files.hpp"

namespace hairpin::content {

struct LevelEntry : LevelFile {
    bool custom = false;
    std::optional<road::Diagnostic> error;  ///< the first in the file
    std::shared_ptr<const Level> level;     ///< from examineLevel; null for a broken one
    double length = 0;                      ///< in metres; 0 for a broken level

    bool ok() const { return !error; }
};

/// Loads one level to fill in its entry.
LevelEntry examineLevel(const LevelFile& file, bool custom, const TrackCheck& alsoCheck = {});

/// The built-in levels and then the user's, broken ones included. Each is loaded, so keep the result.
/// Pass themes::themeChecker() to have a broken theme count as an error.
std::vector<LevelEntry> listLevels(const TrackCheck& alsoCheck = {});

}  // namespace hairpin::content
