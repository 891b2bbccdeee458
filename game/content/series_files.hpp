#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hairpin::content {

/// The files that list tracks.
enum class SeriesKind : std::uint8_t { Cup, Tour };

struct SeriesFile {
    std::filesystem::path file;
    std::string name;  ///< the file's stem, if it gives none or can't be read
    std::string key;   ///< which file it is, wherever the game and the user's folders are
};

/// A TOML file with no road is a cup if it has `races`, and a tour if it has `stages`, even with a syntax error.
std::optional<SeriesKind> seriesKindOf(const std::filesystem::path& file);

/// The `name` in a TOML file, or else its stem.
std::string nameInFile(const std::filesystem::path& file);

/// The built-in ones and then the user's, broken ones included. None is loaded.
std::vector<SeriesFile> listSeries(SeriesKind kind);

}  // namespace hairpin::content
