#pragma once

#include "game/screens/menu_screen.hpp"

namespace hairpin::screens {

/// Something in the main menu that a higher layer provides.
struct ExtraEntry {
    std::string label;
    std::string help;
    void (*open)(App&);
    void (*edit)(App&, const std::filesystem::path&) = nullptr;  ///< if it is the editor
};

/// The list of all that can be done, with its first entry selected, or else Quit.
void openMainMenu(App& app, Background background, const std::vector<ExtraEntry>& extras, bool atQuit = false);

}  // namespace hairpin::screens
