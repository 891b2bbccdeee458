#include "game/os/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <memory>
#include <utility>

namespace hairpin::os {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;  // less the user's umask
constexpr mode_t kPermissionBits = 0777;
constexpr std::string_view kDraftPrefix = ".hairpin-";

/// The system's error numbers, with advice for their messages.
class WriteErrors : public std::error_category {
public:
    const char* name() const noexcept override { return "write"; }
    std::string message(int number) const override {
        if (number == ENOENT || number == ENOTDIR) return "there is no such folder; make it first, or check the name";
        if (number == EISDIR) return "this is a folder (a directory); name a file in it";
        if (number == EACCES) return "no permission to write here; choose another place";
        if (number == ENOSPC) return "the disk is full; make room, or choose another place";
        return "cannot write this file: " + std::generic_category().message(number);
    }
};

std::error_code writeError(int number = errno) {
    static const WriteErrors kCategory;
    return {number, kCategory};
}

class Descriptor {
public:
    Descriptor(const fs::path& file, int flags, mode_t mode = 0)
        : number_(::open(file.c_str(), flags | O_CLOEXEC, mode)) {}
    ~Descriptor() {
        if (isOpen()) ::close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    bool isOpen() const { return number_ >= 0; }
    bool sync() const { return ::fsync(number_) == 0 || errno == EINVAL; }
    /// Some file systems report a full disk only now.
    bool close() { return ::close(std::exchange(number_, -1)) == 0; }

    bool write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t count = ::write(number_, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) return false;
            if (count > 0) bytes.remove_prefix(count);
        }
        return true;
    }

    /// As far as the user and the file system allow: a memory stick has neither owners nor modes.
    void takeRightsOf(const struct stat& old) const {
        [[maybe_unused]] const int owned = ::fchown(number_, old.st_uid, old.st_gid);
        ::fchmod(number_, old.st_mode & kPermissionBits);
    }

private:
    int number_;
};

/// Unlike fs::canonical, this also follows a link to a file that is yet to be made.
fs::path throughLinks(fs::path file) {
    constexpr int kMostLinks = 40;
    for (int links = 0; links < kMostLinks; ++links) {
        std::error_code notALink;
        const fs::path target = fs::read_symlink(file, notALink);
        if (notALink) break;
        file = file.parent_path() / target;
    }
    return file;
}

/// Standard output is written through its own descriptor, so that `-o /dev/stdout >> log` appends.
bool isStandardOutput(const struct stat& file) {
    struct stat output {};
    return ::fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev && output.st_ino == file.st_ino;
}

std::error_code writeToStandardOutput(std::string_view bytes) {
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
    return written && std::fflush(stdout) == 0 ? std::error_code() : writeError();
}

std::error_code writeInPlace(const fs::path& file, std::string_view bytes) {
    Descriptor stream(file, O_WRONLY | O_NOCTTY);
    return stream.isOpen() && stream.write(bytes) && stream.close() ? std::error_code() : writeError();
}

fs::path folderOf(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

bool isAbandonedDraft(const fs::path& file) {
    const std::string name = file.filename().string();
    if (!name.starts_with(kDraftPrefix) || !name.ends_with(".tmp")) return false;
    pid_t writer = 0;
    std::from_chars(name.data() + kDraftPrefix.size(), name.data() + name.size(), writer);
    return writer > 0 && ::kill(writer, 0) != 0 && errno == ESRCH;
}

std::error_code replaceFile(const fs::path& file, std::string_view bytes, const struct stat* old) {
    static std::atomic<unsigned> serial;
    const fs::path folder = folderOf(file);
    removeAbandonedDrafts(folder);
    fs::path draftName;
    std::unique_ptr<Descriptor> draft;
    do {
        draftName = folder / fmt::format("{}{}-{}.tmp", kDraftPrefix, ::getpid(), serial++);
        draft = std::make_unique<Descriptor>(draftName, O_WRONLY | O_CREAT | O_EXCL,
                                             old != nullptr ? S_IRUSR | S_IWUSR : kNewFileMode);
    } while (!draft->isOpen() && errno == EEXIST);
    if (!draft->isOpen()) return writeError();

    if (old != nullptr) draft->takeRightsOf(*old);
    if (!draft->write(bytes) || !draft->sync() || !draft->close() || ::rename(draftName.c_str(), file.c_str()) != 0) {
        const std::error_code error = writeError();
        ::unlink(draftName.c_str());
        return error;
    }
    Descriptor(folder, O_RDONLY | O_DIRECTORY).sync();  // makes the new name last; the file is whole either way
    return {};
}

}  // namespace

std::error_code writeAtomically(const fs::path& file, std::string_view bytes) {
    struct stat old {};
    if (::stat(file.c_str(), &old) != 0) {
        return errno == ENOENT ? replaceFile(throughLinks(file), bytes, nullptr) : writeError();
    }
    if (isStandardOutput(old)) return writeToStandardOutput(bytes);
    if (!S_ISREG(old.st_mode)) return writeInPlace(file, bytes);
    // A rename would get past a file's being read-only.
    if (::access(file.c_str(), W_OK) != 0) return writeError();
    return replaceFile(throughLinks(file), bytes, &old);
}

std::error_code checkWritable(const fs::path& file) {
    struct stat old {};
    if (::stat(file.c_str(), &old) == 0) {
        if (S_ISDIR(old.st_mode)) return writeError(EISDIR);
        if (!isStandardOutput(old) && ::access(file.c_str(), W_OK) != 0) return writeError();
        if (isStream(file)) return {};
    } else if (errno != ENOENT || file.empty()) {
        return writeError();
    }
    return ::access(folderOf(throughLinks(file)).c_str(), W_OK) == 0 ? std::error_code() : writeError();
}

bool isStream(const fs::path& file) {
    struct stat found {};
    if (::stat(file.c_str(), &found) != 0) return false;
    return isStandardOutput(found) || (!S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode));
}

bool removeAbandonedDrafts(const fs::path& folder) {
    bool removed = false;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (isAbandonedDraft(entry->path()) && ::unlink(entry->path().c_str()) == 0) removed = true;
    }
    return removed;
}

}  // namespace hairpin::os
