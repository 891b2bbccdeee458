#pragma once

#include "game/net/client.hpp"
#include "game/screens/sharing/sharer.hpp"
#include "game/ui/menu.hpp"

namespace hairpin::screens {

/// The row by which the player says that they are ready for the next race, or takes it back.
ui::MenuRow readyRow(net::Client& client, std::string label);
/// The row by which a guest adds the server's track to their levels.
ui::MenuRow keepRow(const net::Client& client, Sharer& sharer);
/// What the next race is waiting for.
std::string lobbyStatus(const net::Lobby& lobby);

/// A row for each seat: who is in it, their car, and whether they are ready.
void drawRoster(ui::Canvas& canvas, gfx::Rect area, const net::Lobby& lobby);
/// A card in the middle of the page. Returns the room under it, for a menu.
gfx::Rect drawMessage(ui::Canvas& canvas, std::string_view message, gfx::Color edge);
/// The debug overlay: the method of smoothing, and how the link is doing.
void drawLinkFigures(ui::Canvas& canvas, const net::Client& client);

}  // namespace hairpin::screens
