#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/os/folder_handle.hpp"

namespace hairpin::editor::model {

/// What an editor had not saved when it died.
struct UnsavedWork {
    std::string name;                       ///< the track's
    std::filesystem::path file;             ///< that was being edited
    std::optional<std::string> savedBytes;  ///< what the file held then; nothing if the work was never saved
    std::string bytes;
    std::filesystem::path record;  ///< where this is kept
};

/// One editor's copy of its unsaved work, which outlasts the slot. While the slot lives it is locked, so that no other
/// editor takes it.
class RecoverySlot {
public:
    explicit RecoverySlot(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Returns why the copy was not written; nothing if it was.
    [[nodiscard]] std::optional<std::string> store(const UnsavedWork& work);
    void clear();

    /// What dead editors left, newest first.
    std::vector<UnsavedWork> abandoned() const;
    /// Makes that copy this slot's, in place of its own. False if another editor has taken it.
    bool adopt(const UnsavedWork& work);

private:
    std::filesystem::path folder_;
    std::filesystem::path record_;
    std::optional<os::FolderHandle> lock_;
};

}  // namespace hairpin::editor::model
