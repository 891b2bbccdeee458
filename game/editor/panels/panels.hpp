#pragma once

#include "game/editor/desk.hpp"

/// Each of these fills the current window.
namespace hairpin::editor {

void showToolbar(Desk& desk);
void showStatus(const Desk& desk);
/// A dialog.
void showShortcuts(Desk& desk);

void showSelection(Desk& desk);
void showProperties(Desk& desk);
void showUnderlay(Desk& desk);
/// With the checkpoints.
void showSections(Desk& desk);
/// `open` is the entry that is unfolded, or -1.
void showScenery(Desk& desk, int& open);
void showLand(Desk& desk, int& openArea, int& openName);
void showObject(Desk& desk, model::ObjectId id);
void showPalette(Desk& desk);

/// While a drive is being chosen on a map.
void showMapChoices(Desk& desk);
void showMapHelp(const Desk& desk);

void showBends(Desk& desk);
void showProblems(Desk& desk);

/// A button for the command of that name, explained by `explanation` and its shortcut.
void commandButton(Desk& desk, const char* name, std::string_view explanation);

}  // namespace hairpin::editor
