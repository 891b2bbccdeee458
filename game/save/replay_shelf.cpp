#include "game/save/replay_shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "game/os/local_time.hpp"
#include "game/replay/replay_file.hpp"
#include "game/save/save_folder.hpp"
#include "road/text/strings.hpp"

namespace hairpin::save {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReplaysFolder = "replays";

Finding readGhost(const fs::path& file, std::optional<replay::Ghost>& ghost) {
    return examineFile(file, [&](std::string_view bytes) {
        road::Diagnostics diagnostics(file.string());
        const std::optional<replay::Replay> replay = replay::decodeReplay(bytes, diagnostics);
        if (!replay)
            return findingOf(replay::isFromNewerRelease(bytes) ? Condition::Newer : Condition::Damaged, diagnostics);
        ghost = replay::Ghost::ofBestLap(*replay);
        return ghost || replay->stock() == false ? Finding{Condition::Sound, {}}
                                                 : Finding{Condition::Damaged, file.string() + " has no whole lap"};
    });
}

/// Letters and digits of the level's name, safe on any file system.
std::string fileNamePart(const content::Level& level) {
    constexpr std::size_t kMostLetters = 40;
    std::string part;
    for (const char c : level.track.name) {
        const auto byte = static_cast<unsigned char>(c);
        if (std::isalnum(byte) != 0) {
            part += static_cast<char>(std::tolower(byte));
        } else if (!part.empty() && part.back() != '-') {
            part += '-';
        }
    }
    part = part.substr(0, kMostLetters);
    if (part.ends_with('-')) part.pop_back();
    return part.empty() ? "race" : part;
}

std::string localTimeText(std::chrono::sys_time<std::chrono::milliseconds> moment) {
    const auto second = std::chrono::floor<std::chrono::seconds>(moment);
    const std::tm local = os::localTime(second);
    std::array<char, sizeof "YYYY-MM-DD-HHMMSS"> text{};
    std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", &local);
    return fmt::format("{}-{:03}", text.data(), (moment - second).count());
}

}  // namespace

std::optional<replay::Ghost> ReplayShelf::bestGhost(RecordKey key) {
    if (const auto found = newGhosts_.find(key); found != newGhosts_.end()) return found->second;
    if (!store_.onDisk()) return std::nullopt;
    for (RecordKey older = key; older.rules > 0; --older.rules) {
        if (auto ghost = loadGhost(older)) return ghost;
    }
    return std::nullopt;
}

std::optional<replay::Replay> ReplayShelf::bestGhostsRace(RecordKey key) {
    if (!store_.onDisk()) return std::nullopt;
    store_.flush();
    road::Diagnostics ignored;
    return replay::readReplay(key.stemIn(dataFolder_) += replay::kReplayExtension, ignored);
}

std::optional<replay::Ghost> ReplayShelf::loadGhost(RecordKey key) {
    const fs::path file = key.stemIn(dataFolder_) += replay::kReplayExtension;
    std::optional<replay::Ghost> ghost;
    store_.review(file, readGhost(file, ghost), [file] {
        std::optional<replay::Ghost> unused;
        return readGhost(file, unused);
    });
    return ghost && ghost->roadHash() == key.road ? ghost : std::nullopt;
}

void ReplayShelf::offerGhost(RecordKey key, replay::Replay replay) {
    const std::optional<replay::Ghost> ghost = replay::Ghost::ofBestLap(replay);
    if (!ghost) return;
    newGhosts_.insert_or_assign(key, *ghost);

    const fs::path file = key.stemIn(dataFolder_) += replay::kReplayExtension;
    const auto stored = std::make_shared<std::optional<replay::Ghost>>();
    auto compose = [stored, time = ghost->lapTime(), race = std::move(replay)] {
        const bool faster = !*stored || time < (*stored)->lapTime();
        return faster ? std::optional(replay::encodeReplay(race)) : std::nullopt;
    };
    store_.update(
        file, [file, stored] { return readGhost(file, *stored); }, std::move(compose));
}

fs::path ReplayShelf::keep(const content::Level& level, replay::Replay replay) {
    if (!store_.onDisk()) return {};
    const Moment now = std::chrono::floor<Moment::duration>(std::chrono::system_clock::now());
    fs::path file;
    std::error_code ignored;
    do {
        lastKept_ = std::max(now, lastKept_ + Moment::duration(1));
        file = dataFolder_ / kReplaysFolder /
               fmt::format("{}-{}{}", localTimeText(lastKept_), fileNamePart(level), replay::kReplayExtension);
    } while (fs::exists(file, ignored));

    const auto inspect = [file] {
        return fs::exists(file) ? Finding{Condition::Unreadable, "another replay has just taken the name"} : Finding{};
    };
    store_.update(file, inspect, [race = std::move(replay)] { return replay::encodeReplay(race); });
    return file;
}

std::vector<fs::path> ReplayShelf::keptFiles() {
    if (!store_.onDisk()) return {};
    store_.tidy(dataFolder_ / kReplaysFolder);
    store_.flush();
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (const fs::path& file : filesIn(dataFolder_ / kReplaysFolder)) {
        std::error_code ignored;
        if (file.extension() == replay::kReplayExtension) dated.emplace_back(fs::last_write_time(file, ignored), file);
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

std::vector<EarlierGhost> ReplayShelf::earlierGhosts(int rulesVersion) const {
    std::vector<EarlierGhost> ghosts;
    if (!store_.onDisk()) return ghosts;
    for (const fs::path& folder : filesIn(dataFolder_ / "records", fs::file_type::directory)) {
        for (int rules = 1; rules < rulesVersion; ++rules) {
            const fs::path stem = folder / RecordKey{0, rules}.stemIn({}).filename();
            EarlierGhost ghost{fs::path(stem) += replay::kReplayExtension, folder.filename().string()};
            if (std::error_code error; !fs::exists(ghost.file, error)) continue;
            road::Diagnostics ignored;
            if (const auto records = road::TomlDocument::read(fs::path(stem) += ".toml", ignored))
                ghost.track = road::printable(records->root()["track"].text().value_or(ghost.track));
            ghosts.push_back(std::move(ghost));
        }
    }
    std::ranges::sort(ghosts, [](const EarlierGhost& a, const EarlierGhost& b) {
        return std::tie(a.track, a.file) < std::tie(b.track, b.file);
    });
    return ghosts;
}

}  // namespace hairpin::save
