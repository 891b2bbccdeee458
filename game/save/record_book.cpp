#include "game/save/record_book.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "road/math/hasher.hpp"

namespace hairpin::save {
namespace {

namespace fs = std::filesystem;

/// The file that says which records a track file last had. It is named by a hash of the track's path.
fs::path lastKeyFile(const fs::path& dataFolder, const fs::path& track) {
    road::Hasher hasher;
    for (const char c : track.string()) hasher.add(static_cast<unsigned char>(c));
    return dataFolder / "records" / "tracks" / road::hashText(hasher.value()) / "last.toml";
}

std::optional<RecordKey> readKey(road::TomlTable& root) {
    constexpr int kHexadecimal = 16;
    const std::string hash = root["road"].required().text().value_or("");
    const std::optional<int> rules = root["rules"].required().integer({0, std::numeric_limits<int>::max()});
    RecordKey key{0, rules.value_or(0)};
    const bool isHash =
        std::from_chars(hash.data(), hash.data() + hash.size(), key.road, kHexadecimal).ec == std::errc();
    return isHash && rules ? std::optional(key) : std::nullopt;
}

std::string retirementMessage(const content::Level& level, RecordKey last) {
    const std::string& track = level.track.name;
    const bool roadChanged = last.road != level.road.hash;
    if (roadChanged && level.former && last.road == level.former->hash) {
        return track +
               " has been rebuilt, so it starts new records. The old ones are still shown, and the ghost is in "
               "Replays.";
    }
    if (roadChanged) {
        return track +
               " has changed, so its records and ghost are retired. They are kept, and come back if the edit is "
               "undone.";
    }
    return "The rules have changed, so " + track +
           " starts new records. The old ones are still shown, and the ghost can still be raced.";
}

}  // namespace

fs::path RecordKey::stemIn(const fs::path& dataFolder) const {
    return dataFolder / "records" / road::hashText(road) / fmt::format("rules-{}", rules);
}

TrackRecords& RecordBook::cached(RecordKey key) {
    const auto [entry, isNew] = records_.try_emplace(key);
    TrackRecords& found = entry->second;
    if (isNew) {
        store_.load(key.stemIn(dataFolder_) += ".toml", kRecordsFormat,
                    [&](road::TomlTable& root) { found = readRecords(root); });
    }
    return found;
}

EarlierRecords RecordBook::earlierRecords(const content::Level& level) {
    for (RecordKey key = keyOf(level); --key.rules > 0;) {
        if (!cached(key).empty()) return {cached(key)};
    }
    if (!level.former) return {};
    return {cached({level.former->hash, content::FormerRoad::kRules}), true};
}

bool RecordBook::submit(const content::Level& level, const TrackRecords& result) {
    TrackRecords& best = cached(keyOf(level));
    if (!best.improveWith(result)) return false;

    // Another running game may have done better since the file was read.
    const fs::path file = keyOf(level).stemIn(dataFolder_) += ".toml";
    const auto stored = std::make_shared<TrackRecords>();
    const auto inspect = [file, stored] {
        return readDocument(file, kRecordsFormat, [&](road::TomlTable& root) { *stored = readRecords(root); });
    };
    const auto compose = [stored, best, name = level.track.name] {
        return stored->improveWith(best) ? std::optional(withFormat(kRecordsFormat, recordsToToml(*stored, name)))
                                         : std::nullopt;
    };
    store_.update(file, inspect, compose, true);
    noteLevelOpened(level);
    return true;
}

void RecordBook::noteLevelOpened(const content::Level& level) {
    // A file is remembered only as it is written: its reverse is another road, and no edit.
    if (level.file.empty() || level.reversed || level.mirrored) return;
    std::error_code error;
    fs::path track = fs::weakly_canonical(fs::absolute(level.file, error), error);
    if (error) track = level.file;
    const fs::path file = lastKeyFile(dataFolder_, track);
    const auto [entry, isNew] = lastKeys_.try_emplace(track);
    std::optional<RecordKey>& last = entry->second;
    if (isNew) store_.load(file, kLastRecordsFormat, [&](road::TomlTable& root) { last = readKey(root); });

    const RecordKey key = keyOf(level);
    if (last == key) return;
    const bool retires = last && !cached(*last).empty();
    if (retires) store_.tell(retirementMessage(level, *last));
    if (!retires && cached(key).empty()) return;

    last = key;
    const std::string toml = fmt::format("file = {}\nroad = \"{}\"\nrules = {}\n", quote(track.string()),
                                         road::hashText(key.road), key.rules);
    store_.update(
        file, [file] { return readDocument(file, kLastRecordsFormat, {}); },
        [toml] { return withFormat(kLastRecordsFormat, toml); }, true);
}

}  // namespace hairpin::save
