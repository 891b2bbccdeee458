#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include "road/text/diagnostics.hpp"

namespace hairpin::road::places {

struct ZipEntry {
    std::string name;  ///< without its folders
    std::string bytes;
};

/// The first file in a zip that has an extension. Nothing, with an error, if there is none or it unpacks to too much.
std::optional<ZipEntry> readZipEntry(const std::filesystem::path& file, std::string_view extension,
                                     std::size_t mostBytes, Diagnostics& diagnostics);

}  // namespace hairpin::road::places
