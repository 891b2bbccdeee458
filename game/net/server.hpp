#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>

#include "game/modes/contest.hpp"
#include "game/net/lobby.hpp"
#include "game/net/transport.hpp"

namespace hairpin::net {

struct ServerOptions {
    int playersNeeded = 2;
    int capacity = kMaxPlayers;
    int gridSize = modes::kUsualRivals + 1;  ///< rivals fill the grid up to this
    std::optional<int> rivals;               ///< this many instead, as far as they fit
    std::optional<int> laps;                 ///< instead of the track's
    std::optional<int> traffic;              ///< likewise
    modes::Difficulty difficulty = modes::Difficulty::Normal;
    std::uint64_t seed = 0;  ///< of the first race
    /// Both are called from update(), and may be empty.
    std::function<void(const std::string& line)> log;
    std::function<void(const modes::Contest& contest)> onResults;
};

/// Keeps a lobby and runs its races, one after another, on one track.
class Server {
public:
    /// The transport is one from listenOn(), or a stand-in.
    Server(std::unique_ptr<Transport> transport, std::shared_ptr<const content::Level> level, ServerOptions options);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Call every few milliseconds, with the real time that has passed.
    void update(double seconds);

    int playerCount() const;
    /// The race under way; null in the lobby.
    const modes::Contest* contest() const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};

/// Calls `update(seconds)` a few hundred times a second, until it returns false.
void runInRealTime(const std::function<bool(double seconds)>& update);

/// A server on a thread of its own, for a player who hosts. That player joins it like any other.
class BackgroundServer {
public:
    BackgroundServer(std::unique_ptr<Transport> transport, std::shared_ptr<const content::Level> level,
                     ServerOptions options);
    /// Stops it, and tells the players.
    ~BackgroundServer();
    BackgroundServer(const BackgroundServer&) = delete;
    BackgroundServer& operator=(const BackgroundServer&) = delete;

private:
    std::atomic<bool> running_ = true;
    std::thread thread_;
};

}  // namespace hairpin::net
