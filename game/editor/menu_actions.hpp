#pragma once

#include "game/editor/desk.hpp"

namespace hairpin::editor {

enum class MenuName : std::uint8_t { File, Edit, Selection, Track, Shape, Add, Tools, View, Help };

struct Shortcut {
    input::Key key = input::Key::Unknown;
    bool control = false;
    bool shift = false;
};

/// Something that a menu, a button and a key all do alike.
struct MenuAction {
    MenuName menu;
    const char* name;
    Shortcut shortcut;
    void (*run)(Desk&);
    bool (*enabled)(const Desk&) = nullptr;
    bool (*ticked)(const Desk&) = nullptr;

    bool applies(const Desk& desk) const { return enabled == nullptr || enabled(desk); }
    /// Such as "Ctrl+S"; empty if it has no shortcut.
    std::string keys() const;
    void perform(Desk& desk) const;
};

std::span<const MenuAction> allCommands();
/// There must be one of that name.
const MenuAction& commandNamed(std::string_view name);

void showMenuItems(Desk& desk, MenuName menu);
/// Does what the keys of this frame ask for.
void obeyKeys(Desk& desk);

}  // namespace hairpin::editor
