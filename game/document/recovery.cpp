#include "game/document/recovery.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "game/content/atomic_file.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::document {
namespace {

namespace fs = std::filesystem;

// A record is a folder, so that the work in it is a plain track file that can be rescued by hand.
constexpr int kRecordFormat = 1;
constexpr std::string_view kAboutPart = "about.toml";
constexpr std::string_view kPathPart = "path";
constexpr std::string_view kSavedPart = "saved.toml";
constexpr std::string_view kWorkPart = "unsaved.toml";

/// A descriptor that holds the lock, or -1. The system lets go of it when the process dies, however it dies.
int lockRecord(const fs::path& record, int kind) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-vararg): the system's own interface
    const int descriptor = ::open(record.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || ::flock(descriptor, kind | LOCK_NB) == 0) return descriptor;
    ::close(descriptor);
    return -1;
}

std::optional<std::string> readPart(const fs::path& record, std::string_view part) {
    road::Diagnostics ignored;
    return road::readBytes(record / part, ignored);
}

std::optional<UnsavedWork> readRecord(const fs::path& record) {
    road::Diagnostics ignored;
    const auto about = road::TomlDocument::read(record / kAboutPart, ignored);
    const auto file = readPart(record, kPathPart);
    auto bytes = readPart(record, kWorkPart);
    if (!about || !file || !bytes || !about->root().checkFormat(kRecordFormat)) return std::nullopt;
    return UnsavedWork{about->root()["name"].text().value_or(""), *file, readPart(record, kSavedPart),
                       std::move(*bytes), record};
}

}  // namespace

RecoverySlot::~RecoverySlot() {
    if (lock_ >= 0) ::close(lock_);
}

std::optional<std::string> RecoverySlot::store(const UnsavedWork& work) {
    std::error_code error;
    if (record_.empty() || !fs::exists(record_, error)) {
        clear();
        fs::create_directories(folder_, error);
        std::string name = (folder_ / "track-XXXXXX").string();
        if (!error && ::mkdtemp(name.data()) == nullptr) error.assign(errno, std::generic_category());
        if (error) return fmt::format("cannot make a folder in {}: {}", folder_.string(), error.message());
        record_ = name;
        lock_ = lockRecord(record_, LOCK_EX);
    }
    std::optional<std::string> whyNot;
    const auto keep = [&](std::string_view part, std::string_view bytes) {
        if (!whyNot && readPart(record_, part) != bytes) whyNot = content::writeAtomically(record_ / part, bytes);
    };
    keep(kAboutPart, fmt::format("format = {}\nname = {}\n", kRecordFormat, road::tomlString(work.name)));
    keep(kPathPart, fs::absolute(work.file, error).string());
    if (work.savedBytes) keep(kSavedPart, *work.savedBytes);
    keep(kWorkPart, work.bytes);  // last, because a record without it doesn't count
    return whyNot;
}

void RecoverySlot::clear() {
    std::error_code ignored;
    if (!record_.empty()) fs::remove_all(record_, ignored);
    if (lock_ >= 0) ::close(lock_);
    record_.clear();
    lock_ = -1;
}

std::vector<UnsavedWork> RecoverySlot::abandoned() const {
    std::vector<std::pair<fs::file_time_type, UnsavedWork>> dated;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unfinished;
        const fs::file_time_type written = fs::last_write_time(entry->path() / kWorkPart, unfinished);
        const int lock = unfinished ? -1 : lockRecord(entry->path(), LOCK_SH);
        if (lock < 0) continue;
        if (auto work = readRecord(entry->path())) dated.emplace_back(written, std::move(*work));
        ::close(lock);
    }
    std::sort(dated.begin(), dated.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<UnsavedWork> found;
    found.reserve(dated.size());
    for (auto& [written, work] : dated) found.push_back(std::move(work));
    return found;
}

bool RecoverySlot::adopt(const UnsavedWork& work) {
    const int lock = lockRecord(work.record, LOCK_EX);
    if (lock < 0) return false;
    clear();
    record_ = work.record;
    lock_ = lock;
    return true;
}

}  // namespace hairpin::document
