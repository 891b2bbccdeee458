#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace hairpin::road::places {

/// Reads a file in pieces, unpacking it if it is gzipped.
class GzipFile {
public:
    explicit GzipFile(const std::filesystem::path& file);

    /// Fewer bytes only at the end, or after a problem.
    std::string read(std::size_t count);
    bool packed() const;
    std::uintmax_t packedBytesRead() const;
    /// Empty unless it couldn't be opened, or is damaged or cut short.
    const std::string& problem() const { return problem_; }

private:
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> stream_;
    std::string problem_;
};

}  // namespace hairpin::road::places
