#pragma once

#include <filesystem>
#include <system_error>

namespace hairpin::os {

/// An open folder, which can be locked against other processes. The lock goes with the handle, or with the process
/// however it dies.
class FolderHandle {
public:
    enum class Lock { Shared, Exclusive };
    enum class Outcome { Locked, HeldByAnother, Impossible };

    FolderHandle() = default;
    FolderHandle(const std::filesystem::path& folder, std::error_code& error);
    FolderHandle(FolderHandle&& other) noexcept;
    FolderHandle& operator=(FolderHandle&& other) noexcept;
    ~FolderHandle();

    /// Never waits. It is impossible if the folder is not open, or its file system has no locks.
    Outcome tryLock(Lock lock) const;

private:
    int descriptor_ = -1;
};

/// Makes a folder, for this user alone, whose name is `start` and some letters that no other has.
std::filesystem::path makeUniqueFolder(const std::filesystem::path& start, std::error_code& error);

}  // namespace hairpin::os
