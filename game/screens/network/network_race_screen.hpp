#pragma once

#include "game/net/client.hpp"
#include "game/screens/app.hpp"
#include "game/world/scene.hpp"

namespace hairpin::screens {

/// Shows the race that the client has just started, and then its results. It opens on top of the lobby, and closes
/// when the next race starts or the link fails. Leaving closes the lobby too.
void openNetworkRace(App& app, net::Client& client, std::shared_ptr<const world::Scene> scene, bool hosting);

}  // namespace hairpin::screens
