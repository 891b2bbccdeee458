#pragma once

#include <deque>

#include "game/ai/test_driver.hpp"
#include "game/net/client.hpp"
#include "game/net/server.hpp"
#include "tests/network/memory_link.hpp"

namespace hairpin::testing {

/// A loop of about 500 m.
inline constexpr std::string_view kShortLoop =
    "name = \"Ring\"\nlaps = 1\nwidth = 16\npoints = [[0, 0], [0, 90], [60, 140], [120, 90], [120, 0], [60, -50]]\n";

inline constexpr LinkQuality kPoorLink{.roundTrip = 0.1, .jitter = 0.03, .loss = 0.1, .duplication = 0.02};

/// A level that no client has. Throws if the track is refused.
std::shared_ptr<const content::Level> levelFromText(std::string_view toml);

/// A server and its clients, run in step over a MemoryNetwork, as fast as they will go.
class Paddock {
public:
    struct Player {
        std::unique_ptr<net::Client> client;
        net::TickHooks hooks;  ///< the AI drives, unless this is changed
        std::optional<ai::TestDriver> driver;
    };

    Paddock(std::shared_ptr<const content::Level> level, net::ServerOptions options, std::filesystem::path cacheFolder,
            std::uint64_t seed = 1);

    /// The player is ready at once.
    Player& join(const LinkQuality& quality = {}, std::string name = "Player");
    /// One tick's time.
    void step();
    void run(double seconds);
    /// Returns whether the condition came true within that many seconds of the game's time.
    bool runUntil(const std::function<bool()>& condition, double seconds = 120);
    /// Until every player who is still here is in this state.
    bool runUntilAll(net::ClientState state);
    /// Until the server's race has been under way for so long.
    bool runUntilRaceTime(double seconds);

    MemoryNetwork network;
    std::unique_ptr<net::Server> server;
    std::deque<Player> players;
    std::vector<sim::Race> results;  ///< the server's, of each race

private:
    std::filesystem::path cacheFolder_;
};

}  // namespace hairpin::testing
