#include "game/save/save_folder.hpp"

#include <chrono>
#include <thread>

namespace hairpin::save {

namespace fs = std::filesystem;

FolderLock::FolderLock(const fs::path& folder) {
    constexpr std::chrono::milliseconds kPause(5);
    constexpr int kMostPauses = 1000;

    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw std::system_error(error, "its folder cannot be made");
    folder_ = os::FolderHandle(folder, error);
    if (error) throw std::system_error(error, "its folder cannot be opened");
    // On a file system without locks, saving unlocked beats not saving.
    using os::FolderHandle;
    for (int pauses = 0; folder_.tryLock(FolderHandle::Lock::Exclusive) == FolderHandle::Outcome::HeldByAnother;
         ++pauses) {
        if (pauses == kMostPauses) throw std::runtime_error("another running game is stuck saving there; close it");
        std::this_thread::sleep_for(kPause);
    }
}

std::vector<fs::path> filesIn(const fs::path& folder, fs::file_type type) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (entry->status(ignored).type() == type) files.push_back(entry->path());
    }
    return files;
}

}  // namespace hairpin::save
