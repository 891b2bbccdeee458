#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include "road/text/diagnostics.hpp"

struct zip;

namespace hairpin::road::places {

/// The files in a zip that have one extension.
class ZipFile {
public:
    struct Entry {
        std::string name;  ///< without its folders
        std::uint64_t index = 0;
    };

    /// Nothing, with an error, if it is no zip or has no such file.
    static std::optional<ZipFile> open(const std::filesystem::path& file, std::string_view extension,
                                       Diagnostics& diagnostics);

    const std::vector<Entry>& entries() const { return entries_; }
    /// Nothing, with an error, if it is damaged or unpacks to too much.
    std::optional<std::string> unpack(const Entry& entry, std::size_t mostBytes, Diagnostics& diagnostics) const;

private:
    explicit ZipFile(zip* archive);

    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<Entry> entries_;
};

}  // namespace hairpin::road::places
