#include "game/os/folder_handle.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <utility>

namespace hairpin::os {

FolderHandle::FolderHandle(const std::filesystem::path& folder, std::error_code& error)
    : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    error.assign(descriptor_ < 0 ? errno : 0, std::generic_category());
}

FolderHandle::FolderHandle(FolderHandle&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FolderHandle& FolderHandle::operator=(FolderHandle&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FolderHandle::~FolderHandle() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

FolderHandle::Outcome FolderHandle::tryLock(Lock lock) const {
    if (::flock(descriptor_, (lock == Lock::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0) return Outcome::Locked;
    return errno == EWOULDBLOCK ? Outcome::HeldByAnother : Outcome::Impossible;
}

std::filesystem::path makeUniqueFolder(const std::filesystem::path& start, std::error_code& error) {
    std::string name = start.string() + "XXXXXX";
    error.assign(::mkdtemp(name.data()) == nullptr ? errno : 0, std::generic_category());
    return error ? "" : name;
}

}  // namespace hairpin::os
