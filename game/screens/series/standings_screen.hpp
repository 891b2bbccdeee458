#pragma once

#include "game/content/cup.hpp"
#include "game/modes/championship.hpp"
#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

struct CupEntry {
    std::shared_ptr<const content::Cup> cup;
    std::string key;  ///< under which its progress is saved
    modes::CupProgress progress;
    /// Called, once the standings have closed, if the player would rather begin again.
    std::function<void()> onStartAgain;
};

/// Runs a cup from where it stands: the table before each race, the races, and at the end the podium.
void openStandings(App& app, Background background, CupEntry entry);

}  // namespace hairpin::screens
