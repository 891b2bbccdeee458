#pragma once

#include "game/content/cup.hpp"
#include "game/content/series_files.hpp"
#include "game/save/profile.hpp"

namespace hairpin::career {

/// The built-in tracks and cups, whose medals and trophies count towards the game's own career.
class Laurels {
public:
    /// Slow, and any thread may do it.
    Laurels();

    /// One for each track with a medal and two for each cup with a trophy, under these rules or earlier ones.
    int starsOf(save::Profile& profile) const;

private:
    std::vector<std::shared_ptr<const content::Level>> levels_;
    std::vector<std::pair<std::string, std::shared_ptr<const content::Cup>>> cups_;
};

}  // namespace hairpin::career
