#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::share {

/// What a pack holds: each file's bytes, by its path within the pack.
using Bundle = std::map<std::string, std::string>;

inline constexpr std::size_t kMostPackFiles = 512;
inline constexpr std::size_t kMostUnpackedBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kLongestPackPath = 240;
inline constexpr std::ptrdiff_t kDeepestPackFolder = 6;

/// Whether it starts at a root or a drive, or climbs with `..` anywhere.
bool leadsOut(const std::string& path);

/// Whether it is named like a track, a theme or a picture, and is not hidden.
bool belongsInPack(std::string_view path);

/// Whether a pack may hold this: no path leads out of its folder, and all is within the limits. If not, says why.
bool checkBundle(const Bundle& bundle, road::Diagnostics& diagnostics);

/// A short name for a file or a folder, made from anyone's text. Never empty.
std::string safeName(std::string_view text);

}  // namespace hairpin::share
