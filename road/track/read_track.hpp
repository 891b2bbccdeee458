#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include <string>
#include <vector>
#include "road/track/track.hpp"

namespace hairpin::road {

/// How to read a file. `closed`, `scale`, `length`, `reverse` and `mirror` apply to a TOML track too.
struct ImportOptions {
    std::optional<bool> closed;
    std::optional<int> feature;
    double scale = 1;      ///< of lengths and heights; widths stay, as the cars do
    bool reverse = false;  ///< its prompts are left out, since they tell of what is coming
    bool mirror = false;
    /// For a table: which columns hold what, as in "x=East,y=3".
    std::string columns;
    /// Metres to scale the road to, in place of `scale`. A drawing has no size without it.
    std::optional<double> length;
    /// For a map: the places to drive from, through and to, as longitude and latitude. Without any, its circuit.
    std::vector<Vec2> stops;
    /// Tiles of heights, for a road that is in degrees.
    std::vector<std::filesystem::path> heights;

    friend bool operator==(const ImportOptions&, const ImportOptions&) = default;
};

/// Those that mark a file as a track, in lower case and with the dot. The native one is first.
/// An .svg can be read too, but is usually a picture.
std::vector<std::string_view> trackExtensions();
/// Whether the extension, in any case, is one of those.
bool isTrackFile(const std::filesystem::path& file);

/// Reads a track in the format that the file's extension names. Nothing if there were errors.
std::optional<Track> readTrack(const std::filesystem::path& file, Diagnostics& diagnostics,
                               const ImportOptions& options = {});

/// The same, from bytes in memory. `file` gives the format and the default name.
std::optional<Track> parseTrack(std::string_view bytes, const std::filesystem::path& file, Diagnostics& diagnostics,
                                const ImportOptions& options = {});

/// Like parseTrack, but a TOML track comes back in spite of errors, with defaults for its bad values, so that the
/// caller can look for further problems. It is not fit to play.
std::optional<Track> parseDraft(std::string_view bytes, const std::filesystem::path& file, Diagnostics& diagnostics,
                                const ImportOptions& options = {});

}  // namespace hairpin::road
