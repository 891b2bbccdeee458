#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "road/text/diagnostics.hpp"

/// A pack that is played where it lies is unpacked into the cache, and read from there like any folder of levels.
namespace hairpin::content {

inline constexpr std::string_view kNoLevelInPack = "this pack holds no track, cup or tour; ask for a new pack";

/// The folder that holds its files; nothing after an error.
std::optional<std::filesystem::path> openPack(const std::filesystem::path& pack, road::Diagnostics& diagnostics);

/// What a pack's folder is for: its cups and tours, or if there are none, its tracks.
std::vector<std::filesystem::path> mainFilesIn(const std::filesystem::path& folder);

/// The one such file of a pack. Nothing, with an error, if it can't be opened, or has none or several.
std::optional<std::filesystem::path> mainFileOf(const std::filesystem::path& pack, road::Diagnostics& diagnostics);

/// The pack that openPack took a file from, if it did.
std::optional<std::filesystem::path> packOf(const std::filesystem::path& file);

/// With each file that openPack has made named as PACK.hairpin/FILE, which is how the user knows it.
std::string withPackNames(std::string text);

/// Whether it lies in a pack's folder, be that installed or in the cache.
bool isFromPack(const std::filesystem::path& file);

}  // namespace hairpin::content
