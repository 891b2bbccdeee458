#pragma once

#include <chrono>

#include "game/replay/ghost.hpp"
#include "game/save/record_book.hpp"

namespace hairpin::save {

/// Each road's best ghost, and the replays that the player keeps.
class ReplayShelf {
public:
    ReplayShelf(Store& store, std::filesystem::path dataFolder) : store_(store), dataFolder_(std::move(dataFolder)) {}

    /// The one set under these rules; failing that, under the latest earlier ones.
    std::optional<replay::Ghost> bestGhost(RecordKey key);
    /// Under these rules only, and from the disk.
    std::optional<replay::Replay> bestGhostsRace(RecordKey key);
    /// It replaces the stored ghost only if it has a faster lap.
    void offerGhost(RecordKey key, replay::Replay replay);

    std::filesystem::path keep(const content::Level& level, replay::Replay replay);
    /// Newest first.
    std::vector<std::filesystem::path> keptFiles();
    std::vector<EarlierGhost> earlierGhosts(int rulesVersion) const;

private:
    using Moment = std::chrono::sys_time<std::chrono::milliseconds>;

    std::optional<replay::Ghost> loadGhost(RecordKey key);

    Store& store_;
    std::filesystem::path dataFolder_;
    std::map<RecordKey, replay::Ghost> newGhosts_;  ///< set in this game; their files may not be written yet
    Moment lastKept_;
};

}  // namespace hairpin::save
