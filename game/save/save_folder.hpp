#pragma once

#include <filesystem>
#include <vector>

#include "game/os/folder_handle.hpp"

namespace hairpin::save {

/// Makes a folder if need be, and keeps other running games from saving in it while this lives.
class FolderLock {
public:
    /// Throws std::runtime_error with the cause, also if another game holds on for seconds.
    explicit FolderLock(const std::filesystem::path& folder);

private:
    os::FolderHandle folder_;
};

/// Nothing for a folder that can't be listed.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::filesystem::file_type type = std::filesystem::file_type::regular);

}  // namespace hairpin::save
