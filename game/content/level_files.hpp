#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace hairpin::content {

/// What can be told of a level without building it, even of a broken one.
struct LevelFile {
    std::filesystem::path file;
    std::string id;     ///< the file's stem
    std::string name;   ///< the id, if the file cannot be read
    std::string theme;  ///< empty if the file cannot be read
    bool closed = true;
    bool credited = false;  ///< it names the data that it was made from
    bool hasRoad = false;   ///< if not, it may be no track at all, but only named like one
};

/// Every file in and under a folder that is not hidden and has the extension of a track's format, sorted by path.
std::vector<std::filesystem::path> trackFormatFilesUnder(const std::filesystem::path& folder);

/// The levels in and under a folder, sorted by path: every file in a track's format that is not hidden, and is not a
/// theme, a cup or a tour. `wanted` spares the reading of files that are of no interest.
std::vector<LevelFile> levelFilesUnder(const std::filesystem::path& folder,
                                       const std::function<bool(const std::filesystem::path&)>& wanted = {});

/// The packs that lie in and under the user's levels folder, sorted by path.
std::vector<std::filesystem::path> droppedPacks();

/// The user's levels folder, and then the folder of each of those packs that opens.
std::vector<std::filesystem::path> userLevelFolders();

/// The levels in all of those. A pack that doesn't open is listed as itself, so that loading it says why.
std::vector<LevelFile> userLevelFiles();

/// A user's level, cup or tour as a path in the levels folder, which may lead through a pack.
std::string pathAmongUserLevels(const std::filesystem::path& file);

/// Custom levels first, as they take precedence.
std::vector<LevelFile> everyLevelFile();

bool isBuiltIn(const std::filesystem::path& file);

/// Whether it has a key that only themes have.
bool looksLikeTheme(const std::filesystem::path& file);
/// That, or a track beside it names it as its theme.
bool isThemeFile(const std::filesystem::path& file);

}  // namespace hairpin::content
