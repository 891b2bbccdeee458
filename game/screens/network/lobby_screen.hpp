#pragma once

#include "game/net/address.hpp"
#include "game/net/client.hpp"
#include "game/net/server.hpp"
#include "game/screens/menu_screen.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// What a player who hosts brings to the lobby. The server stops when the lobby closes.
struct Hosting {
    std::unique_ptr<net::BackgroundServer> server;
    std::shared_ptr<const world::Scene> scene;
    std::string invitation;  ///< a sentence on how the others can join
};

/// The name and the car in the player's settings.
net::ClientOptions usualPlayer(const App& app);

/// Connects, and opens the lobby, which opens each race in its turn.
void openLobby(App& app, Background background, const net::Address& address, net::ClientOptions player,
               Hosting hosting = {});

}  // namespace hairpin::screens
