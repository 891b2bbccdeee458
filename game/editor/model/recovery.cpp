#include "game/editor/model/recovery.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/os/atomic_file.hpp"
#include "road/text/text_file.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

namespace fs = std::filesystem;

// A record is a folder, so that the work in it is a plain track file that can be rescued by hand.
constexpr int kRecordFormat = 1;
constexpr std::string_view kAboutPart = "about.toml";
constexpr std::string_view kPathPart = "path";
constexpr std::string_view kSavedPart = "saved.toml";
constexpr std::string_view kWorkPart = "unsaved.toml";

using Lock = os::FolderHandle::Lock;

std::optional<os::FolderHandle> lockRecord(const fs::path& record, Lock kind) {
    std::error_code ignored;
    os::FolderHandle handle(record, ignored);
    if (handle.tryLock(kind) != os::FolderHandle::Outcome::Locked) return std::nullopt;
    return handle;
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

std::optional<std::string> RecoverySlot::store(const UnsavedWork& work) {
    std::error_code error;
    if (record_.empty() || !fs::exists(record_, error)) {
        clear();
        fs::create_directories(folder_, error);
        if (!error) record_ = os::makeUniqueFolder(folder_ / "track-", error);
        if (error) return fmt::format("cannot make a folder in {}: {}", folder_.string(), error.message());
        lock_ = lockRecord(record_, Lock::Exclusive);
    }
    std::error_code whyNot;
    const auto keep = [&](std::string_view part, std::string_view bytes) {
        if (!whyNot && readPart(record_, part) != bytes) whyNot = os::writeAtomically(record_ / part, bytes);
    };
    keep(kAboutPart, fmt::format("format = {}\nname = {}\n", kRecordFormat, road::tomlString(work.name)));
    keep(kPathPart, fs::absolute(work.file, error).string());
    if (work.savedBytes) keep(kSavedPart, *work.savedBytes);
    keep(kWorkPart, work.bytes);  // last, because a record without it doesn't count
    return whyNot ? std::optional(whyNot.message()) : std::nullopt;
}

void RecoverySlot::clear() {
    std::error_code ignored;
    if (!record_.empty()) fs::remove_all(record_, ignored);
    record_.clear();
    lock_.reset();
}

std::vector<UnsavedWork> RecoverySlot::abandoned() const {
    std::vector<std::pair<fs::file_time_type, UnsavedWork>> dated;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unfinished;
        const fs::file_time_type written = fs::last_write_time(entry->path() / kWorkPart, unfinished);
        const auto lock = unfinished ? std::nullopt : lockRecord(entry->path(), Lock::Shared);
        if (!lock) continue;
        if (auto work = readRecord(entry->path())) dated.emplace_back(written, std::move(*work));
    }
    std::sort(dated.begin(), dated.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<UnsavedWork> found;
    found.reserve(dated.size());
    for (auto& [written, work] : dated) found.push_back(std::move(work));
    return found;
}

bool RecoverySlot::adopt(const UnsavedWork& work) {
    auto lock = lockRecord(work.record, Lock::Exclusive);
    if (!lock) return false;
    clear();
    record_ = work.record;
    lock_ = std::move(lock);
    return true;
}

}  // namespace hairpin::editor::model
