#pragma once

#include <map>
#include "game/career/career.hpp"
#include "game/save/profile.hpp"

namespace hairpin::career {

/// What the player has won in one career.
struct Progress {
    std::map<std::string, Stars, std::less<>> events;  ///< by id, also of those that the file no longer has
    int bonus = 0;                                     ///< stars for medals and trophies from outside the career

    /// Only for goals that the event has.
    Stars of(const Event& event) const;
    int starsIn(const Career& career, std::size_t chapter) const;
    int total(const Career& career) const;
    /// How many more stars would open it; 0 if it is open.
    int lacking(const Career& career, const Chapter& chapter) const {
        return std::max(0, chapter.stars - total(career));
    }
    bool isOpen(const Career& career, const Event& event) const;
};

/// The key of the career that comes with the game, as in content::SeriesFile.
inline constexpr std::string_view kOwnCareer = "built-in/careers/the-long-way-up.toml";

Progress loadProgress(save::Profile& profile, std::string_view key);
/// Adds to what is stored, and never takes away.
void saveProgress(save::Profile& profile, std::string_view key, const Progress& progress);
/// In the game's own career, without loading it.
int starsWon(save::Profile& profile);

}  // namespace hairpin::career
