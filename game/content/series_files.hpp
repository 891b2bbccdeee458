#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "game/content/level.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {

/// The files that list tracks.
enum class SeriesKind : std::uint8_t { Cup, Tour, Career };
inline constexpr std::array<std::string_view, 3> kSeriesNames{"cup", "tour", "career"};

struct SeriesFile {
    std::filesystem::path file;
    std::string name;  ///< the file's stem, if it gives none or can't be read
    std::string key;   ///< which file it is, wherever the game and the user's folders are
};

/// A TOML file with no road is a cup if it has `races`, a tour if it has `stages` and a career if it has `chapters`,
/// even with a syntax error.
std::optional<SeriesKind> seriesKindOf(const std::filesystem::path& file);

/// The `name` in a TOML file, or else its stem.
std::string nameInFile(const std::filesystem::path& file);

/// The built-in ones and then the user's, broken ones included. None is loaded.
std::vector<SeriesFile> listSeries(SeriesKind kind);

/// The track that an entry of a cup or a career names. Null, with an error at the entry, if it is missing or broken.
std::shared_ptr<const Level> loadListedTrack(const road::TomlValue& entry, const std::filesystem::path& listFile,
                                             road::Diagnostics& diagnostics, const TrackCheck& alsoCheck,
                                             const road::ImportOptions& options = {});

}  // namespace hairpin::content
