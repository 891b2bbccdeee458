#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include "tests/support/project_paths.hpp"

namespace hairpin::testing {

/// The track files that come with the game.
inline std::vector<std::filesystem::path> builtInTracks() {
    std::vector<std::filesystem::path> files;
    for (const char* folder : {"levels", "levels/tours/stages"}) {
        for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / folder)) {
            if (entry.path().extension() == ".toml") files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

}  // namespace hairpin::testing
