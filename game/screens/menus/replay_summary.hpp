#pragma once

#include <filesystem>
#include <string>

namespace hairpin::screens {

/// What a list says of a replay.
struct ReplaySummary {
    std::string track;  ///< the file's stem, if it cannot be read
    std::string date;
    std::string result;
};

/// Any thread may ask.
ReplaySummary summariseReplay(const std::filesystem::path& file);

}  // namespace hairpin::screens
