#include "game/save/store.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/os/atomic_file.hpp"
#include "game/save/save_folder.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::save {
namespace {

namespace fs = std::filesystem;

fs::path unusedNameBeside(const fs::path& file) {
    for (int number = 1;; ++number) {
        fs::path name = fmt::format("{}.damaged-{}", file.string(), number);
        if (!fs::exists(fs::symlink_status(name))) return name;
    }
}

void writeOrThrow(const fs::path& file, std::string_view bytes) {
    if (const std::error_code error = os::writeAtomically(file, bytes)) throw std::runtime_error(error.message());
}

}  // namespace

Finding Store::load(const fs::path& file, int newest, const Reader& read) {
    if (!onDisk_) return {};
    Finding finding = readDocument(file, newest, read);
    review(file, finding, [file, newest] { return readDocument(file, newest, {}); });
    tidy(file.parent_path());
    return finding;
}

void Store::tidy(const fs::path& folder) {
    post([this, folder] {
        if (!os::removeAbandonedDrafts(folder)) return;
        tell(fmt::format("The game was stopped while saving in {}. What was there before is whole.", folder.string()));
    });
}

void Store::review(const fs::path& file, const Finding& finding, Inspect inspect) {
    if (finding.condition == Condition::Damaged) {
        post([this, file, inspect = std::move(inspect)] {
            attempt(file, [&] {
                const FolderLock lock(file.parent_path());
                const Finding now = inspect();
                if (now.condition == Condition::Damaged) setAside(file, now);
            });
        });
    } else if (!finding.problem.empty() && problemsTold_.insert(finding.problem).second) {
        tell(finding.problem + (finding.wasRead() ? ". The rest of the file is used." : ". The file is left alone."));
    }
}

void Store::update(const fs::path& file, Inspect inspect, Compose compose, bool latestOnly) {
    if (!onDisk_) return;
    auto job = [this, file, inspect = std::move(inspect), compose = std::move(compose)] {
        attempt(file, [&] { replace(file, inspect, compose); });
    };
    worker_.post(std::move(job), latestOnly ? file.string() : std::string());
}

void Store::post(std::function<void()> job) {
    if (onDisk_) worker_.post(std::move(job));
}

void Store::replace(const fs::path& file, const Inspect& inspect, const Compose& compose) {
    const FolderLock lock(file.parent_path());
    const Finding finding = inspect();
    if (finding.condition == Condition::Newer) throw std::runtime_error("it is from a newer release; update the game");
    if (finding.condition == Condition::Unreadable) throw std::runtime_error(finding.problem);
    const std::optional<std::string> bytes = compose();
    if (!bytes) return;
    if (finding.condition == Condition::Flawed || finding.condition == Condition::Damaged) setAside(file, finding);
    writeOrThrow(file, *bytes);
}

void Store::setAside(const fs::path& file, const Finding& finding) {
    const fs::path aside = unusedNameBeside(file);
    if (finding.condition == Condition::Damaged) {
        fs::rename(file, aside);
        tell(fmt::format("{}. The damaged file is set aside as {}.", finding.problem, aside.filename().string()));
        return;
    }
    // Its good values are in use, so it stays in place until the new file is whole.
    road::Diagnostics ignored;
    const std::optional<std::string> bytes = road::readBytes(file, ignored);
    if (!bytes) throw std::runtime_error("it cannot be read to keep a copy");
    writeOrThrow(aside, *bytes);
    tell(fmt::format("{} had mistakes in it; a copy is kept as {}.", file.string(), aside.filename().string()));
}

void Store::attempt(const fs::path& file, const std::function<void()>& change) {
    try {
        change();
        failures_.erase(file);
    } catch (const std::exception& failure) {
        if (std::exchange(failures_[file], failure.what()) == failure.what()) return;
        tell(fmt::format("Could not save {}: {}. What was saved before is unchanged.", file.string(), failure.what()));
    }
}

void Store::tell(std::string message) {
    const std::scoped_lock lock(mutex_);
    messages_.push_back(std::move(message));
    hasMessages_ = true;
}

std::vector<std::string> Store::takeMessages() {
    if (!hasMessages_) return {};
    const std::scoped_lock lock(mutex_);
    hasMessages_ = false;
    return std::exchange(messages_, {});
}

}  // namespace hairpin::save
