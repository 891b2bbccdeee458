#include "game/save/save_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>

#include "game/content/atomic_file.hpp"

namespace hairpin::save {

namespace fs = std::filesystem;

FolderLock::FolderLock(const fs::path& folder) {
    constexpr std::chrono::milliseconds kPause(5);
    constexpr int kMostPauses = 1000;

    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw std::system_error(error, "its folder cannot be made");
    descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "its folder cannot be opened");
    // Any other failure is a file system without locks, where saving unlocked beats not saving.
    for (int pauses = 0; ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++pauses) {
        if (pauses == kMostPauses) {
            ::close(descriptor_);
            throw std::runtime_error("another running game is stuck saving there; close it");
        }
        std::this_thread::sleep_for(kPause);
    }
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) files.push_back(entry->path());
    }
    return files;
}

bool removeAbandonedDrafts(const fs::path& folder) {
    bool removed = false;
    for (const fs::path& file : filesIn(folder)) {
        std::error_code ignored;
        if (content::isAbandonedDraft(file) && fs::remove(file, ignored)) removed = true;
    }
    return removed;
}

}  // namespace hairpin::save
