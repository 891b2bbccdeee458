#pragma once

#include "game/content/level_catalog.hpp"
#include "game/screens/jobs.hpp"

namespace hairpin::screens {

/// The levels that there are now, found off the main thread: first their names, and later their lengths and errors.
class TrackList {
public:
    explicit TrackList(Jobs& jobs);

    /// Starts afresh, with no entries.
    void readAgain();
    /// Returns whether the entries have changed. Once there are some, they keep their places.
    /// Without `mayWork` it starts on no other level, to leave the processor to something more urgent.
    bool poll(bool mayWork);
    /// The built-in levels theme by theme, and then the user's. A length of 0 is not known yet.
    const std::vector<content::LevelEntry>& entries() const { return entries_; }
    /// Where the level is that settingFor() gave this for; failing that, the opening level.
    std::size_t find(const std::string& setting) const;
    /// How the settings remember a level.
    static std::string settingFor(const content::LevelEntry& entry);

private:
    Jobs& jobs_;
    std::vector<content::LevelEntry> entries_;
    std::future<std::vector<content::LevelEntry>> names_;
    std::future<content::LevelEntry> examination_;
    std::size_t examined_ = 0;
};

}  // namespace hairpin::screens
