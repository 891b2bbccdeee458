#pragma once

#include "game/content/cup.hpp"
#include "game/modes/championship.hpp"
#include "game/save/profile.hpp"

namespace hairpin::save {

/// What the player has done in one cup.
struct CupRecord {
    /// The best final place at each difficulty; 0 for none.
    using Places = std::array<int, modes::kDifficultyNames.size()>;

    Places bestPlaces{};
    Places assistedPlaces{};  ///< from cups in which a race was rewound
    /// A go that can be resumed: it has races run, and races to come.
    std::optional<modes::CupProgress> progress;
    /// There is a go under way, but the cup's races have changed since. Undoing the change brings it back.
    bool outdated = false;
};

/// `key` is the cup's content::SeriesFile::key.
CupRecord loadCupRecord(Profile& profile, const std::string& key, const content::Cup& cup);

/// Call after each race. After the last, it keeps the player's place instead of the progress.
void saveCupProgress(Profile& profile, const std::string& key, const content::Cup& cup,
                     const modes::Championship& championship);

}  // namespace hairpin::save
