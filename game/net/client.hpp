#pragma once

#include <functional>
#include <memory>

#include "game/content/level.hpp"
#include "game/modes/race_config.hpp"
#include "game/net/lobby.hpp"
#include "game/net/smoothing.hpp"
#include "game/net/transport.hpp"
#include "game/sim/race.hpp"

namespace hairpin::net {

enum class ClientState : std::uint8_t {
    Connecting,  ///< or fetching the track
    Lobby,
    Racing,   ///< from the countdown on
    Results,  ///< until the next race starts; the lobby is live again, and being ready asks for a rematch
    Failed,
};

struct ClientOptions {
    std::string name = "Player";
    std::string car;                    ///< its id; empty for the default
    std::filesystem::path cacheFolder;  ///< for received tracks; empty for the user's
};

/// Called for each tick of a race. Either may be empty.
struct TickHooks {
    /// What the player does next, given the race as the client predicts it.
    std::function<sim::Input(const sim::Race& race, int car)> input;
    /// The race as it should now be shown, with that tick's events: one for `Contest::adopt`.
    std::function<void(const sim::Race& race)> show;
};

class RaceView;

/// One player's end of a network game. Destroying it leaves the game.
class Client {
public:
    /// The transport is one from connectTo(), or a stand-in.
    Client(std::unique_ptr<Transport> transport, ClientOptions options);
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Call every frame in every state, with the real time that has passed. The update that starts a race runs none
    /// of its ticks, so the caller can prepare for them.
    void update(double seconds, const TickHooks& hooks = {});

    ClientState state() const;
    /// Why it failed, as a sentence for the player.
    const std::string& failure() const;
    /// From 0 to 1, while a track is being received.
    std::optional<double> download() const;

    const Lobby& lobby() const;
    /// Null while connecting.
    std::shared_ptr<const content::Level> level() const;
    void chooseCar(std::string id);
    /// The start of a race clears it.
    void setReady(bool ready);

    /// Changes with each race that starts; 0 before the first, when the rest of this group must not be called.
    int raceNumber() const;
    const modes::RaceConfig& config() const;
    /// The player's place on the grid. Other people are marked `player` in the config too.
    int car() const;
    /// As it should be shown; with the results, the server's last word on every car's laps and position.
    const sim::Race& race() const;
    /// Whether race() holds the results. They outlast a failure that follows them.
    bool hasResults() const;
    /// How far the picture is from the tick before last towards the last one.
    double blend() const;
    /// Whether a player's car has passed to the AI.
    bool abandoned(int car) const;
    /// The workings, for measuring them.
    const RaceView& view() const;

    Smoothing smoothing() const;
    void setSmoothing(Smoothing smoothing);
    Figures figures() const;

private:
    class Session;
    std::unique_ptr<Session> session_;
};

}  // namespace hairpin::net
