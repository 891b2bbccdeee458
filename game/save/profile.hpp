#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "game/content/level.hpp"
#include "game/replay/ghost.hpp"
#include "game/save/settings.hpp"
#include "game/save/stored_file.hpp"
#include "game/save/track_records.hpp"
#include "game/sim/race.hpp"

namespace hairpin::save {

/// All that the game keeps for the player. Saving never waits for the disk: one background thread writes, and failures
/// come back as messages. Use it from one thread.
class Profile {
public:
    /// In the user's folders.
    Profile();
    Profile(const std::filesystem::path& dataFolder, const std::filesystem::path& configFolder,
            int rulesVersion = sim::kRulesVersion);
    /// Touches no files, and remembers things only while it lives.
    static Profile inMemory();
    Profile(Profile&&) noexcept;
    Profile& operator=(Profile&&) noexcept;
    /// Finishes the writes.
    ~Profile();

    void saveSettings();

    /// On this road and under today's rules. Only the first call for a road reads a file.
    TrackRecords records(const content::Level& level);
    /// Under the latest earlier rules that have any, on this road or on what the level used to be.
    EarlierRecords earlierRecords(const content::Level& level);
    /// Each returns whether it is a new best.
    /// Only then is `makeGhost` called, and before this returns.
    bool submitLap(const content::Level& level, LapRecord lap, const std::function<replay::Replay()>& makeGhost);
    bool submitResult(const content::Level& level, const RaceClass& raceClass, const Best& result);
    /// Call on loading or reloading a level. If an edit has retired its records, one message says so.
    void noteLevelOpened(const content::Level& level);

    /// If there is none under today's rules, one from earlier rules.
    std::optional<replay::Ghost> bestGhost(const content::Level& level);
    /// The race that the ghost under today's rules is from. Waits for the writes.
    std::optional<replay::Replay> bestGhostsRace(const content::Level& level);
    /// Returns the new file's name; empty for a profile in memory.
    std::filesystem::path keepReplay(const content::Level& level, replay::Replay replay);
    /// Newest first. Waits for the writes, so that a replay just kept is there.
    std::vector<std::filesystem::path> replayFiles();
    /// By the name of the track.
    std::vector<EarlierGhost> earlierGhosts();

    /// Reads NAME.toml in the data folder. False, without calling `read`, if there is none that can be read.
    bool loadDocument(const std::string& name, int format, const Reader& read);
    /// The names of those in a folder of the data folder.
    std::vector<std::string> foldersIn(const std::string& folder) const;
    /// `toml` is all of the document but its `format` line. Write its strings with quote().
    void saveDocument(const std::string& name, int format, std::string_view toml);

    /// What the player should be told. Cheap enough for every frame.
    std::vector<std::string> takeMessages();
    /// Waits for the writes.
    void flush();

    Settings settings;

private:
    struct Parts;
    explicit Profile(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace hairpin::save
