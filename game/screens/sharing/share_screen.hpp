#pragma once

#include "game/screens/menu_screen.hpp"
#include "game/share/install.hpp"

namespace hairpin::screens {

/// What was selected in the list that the page is opened from.
struct ShareSubject {
    std::filesystem::path file;  ///< empty for nothing
    std::string name;
    bool isTrack = true;
};

using OnInstalled = std::function<void(const share::Installed&)>;

/// Opens the page of codes and packs. Once something is installed it closes, and calls back.
void openSharing(App& app, Background background, ShareSubject subject, OnInstalled onInstalled);

}  // namespace hairpin::screens
