#pragma once

#include <compare>

#include "game/content/level.hpp"
#include "game/save/store.hpp"
#include "game/save/track_records.hpp"

namespace hairpin::save {

/// What makes two results comparable.
struct RecordKey {
    std::uint64_t road = 0;  ///< its hash
    int rules = 0;

    /// Without an extension. Each road has a folder, so finding its files costs the same however many roads there are.
    std::filesystem::path stemIn(const std::filesystem::path& dataFolder) const;

    friend auto operator<=>(const RecordKey&, const RecordKey&) = default;
};

/// The records of every road, each read when it is first wanted.
class RecordBook {
public:
    RecordBook(Store& store, std::filesystem::path dataFolder, int rulesVersion)
        : store_(store), dataFolder_(std::move(dataFolder)), rulesVersion_(rulesVersion) {}

    int rulesVersion() const { return rulesVersion_; }
    RecordKey keyOf(const content::Level& level) const { return {level.road.hash, rulesVersion_}; }
    const TrackRecords& records(const content::Level& level) { return cached(keyOf(level)); }
    EarlierRecords earlierRecords(const content::Level& level);
    /// Keeps whatever is a new best, and returns whether anything was.
    bool submit(const content::Level& level, const TrackRecords& result);
    /// Tells the player, once, if the level's file last had records that no longer apply to it.
    void noteLevelOpened(const content::Level& level);

private:
    TrackRecords& cached(RecordKey key);

    Store& store_;
    std::filesystem::path dataFolder_;
    int rulesVersion_;
    std::map<RecordKey, TrackRecords> records_;
    std::map<std::filesystem::path, std::optional<RecordKey>> lastKeys_;  ///< by track file
};

}  // namespace hairpin::save
