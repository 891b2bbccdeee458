#pragma once

#include <bitset>
#include <memory>

#include "game/net/race_view.hpp"
#include "game/net/track_transfer.hpp"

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

/// One player's end of a network game. Destroying it leaves the game.
class Client {
public:
    /// The transport is one from connectTo(), or a stand-in.
    Client(std::unique_ptr<Transport> transport, ClientOptions options);

    /// Call every frame in every state, with the real time that has passed. The update that starts a race runs none
    /// of its ticks, so the caller can prepare for them.
    void update(double seconds, const TickHooks& hooks = {});

    ClientState state() const { return state_; }
    /// Why it failed, as a sentence for the player.
    const std::string& failure() const { return failure_; }
    /// From 0 to 1, while a track is being received.
    std::optional<double> download() const {
        return fetch_ && fetch_->wantsMore() ? std::optional(fetch_->progress()) : std::nullopt;
    }

    const Lobby& lobby() const { return lobby_; }
    /// Null while connecting.
    std::shared_ptr<const content::Level> level() const { return fetch_ ? fetch_->level() : nullptr; }
    /// Whether level() is the server's copy, which the player may want to keep.
    bool levelWasSent() const { return level() && !fetch_->isInstalled(); }
    /// Whether a built-in theme stands in for one that the server couldn't send.
    bool lacksTheme() const { return fetch_ && fetch_->lacksTheme(); }
    void chooseCar(std::string id);
    /// The start of a race clears it.
    void setReady(bool ready);

    /// Changes with each race that starts; 0 before the first, when the rest of this group must not be called.
    int raceNumber() const { return choice_.afterRace; }
    const modes::RaceConfig& config() const { return view_->start().config; }
    /// The player's place on the grid. Other people are marked `player` in the config too.
    int car() const { return view_->start().car; }
    /// As it should be shown; with the results, the server's last word on every car's laps and position.
    const sim::Race& race() const { return view_->shown(); }
    /// Whether race() holds the results. They outlast a failure that follows them.
    bool hasResults() const { return view_ && view_->over(); }
    /// How far the picture is from the tick before last towards the last one.
    double blend() const { return view_->blend(); }
    /// Whether a player's car has passed to the AI.
    bool abandoned(int car) const { return abandoned_[car]; }
    /// The workings, for measuring them.
    const RaceView& view() const { return *view_; }

    Smoothing smoothing() const { return smoothing_; }
    void setSmoothing(Smoothing smoothing) { smoothing_ = smoothing; }
    Figures figures() const;

private:
    void send(const ClientMessage& message);
    void fail(std::string_view message);
    std::uint32_t milliseconds() const;
    void ping();
    void sendChoice();
    void drive(double seconds, const TickHooks& hooks);
    void handle(const TransportEvent& event);
    void continueFetch();
    /// Each of these returns false if the message makes no sense at this point.
    bool receive(const Refusal& refusal);
    bool receive(const Welcome& welcome);
    bool receive(const TrackChunk& chunk);
    bool receive(const Lobby& lobby);
    bool receive(const Ping& echo);
    bool receive(const Start& start);
    bool receive(const Snapshot& snapshot);
    bool receive(const Timing& timing);
    bool receive(const Abandoned& message);
    bool receive(const Results& results);

    std::unique_ptr<Transport> transport_;
    ClientOptions options_;
    std::optional<PeerId> server_;
    ClientState state_ = ClientState::Connecting;
    std::string failure_;
    Choice choice_;
    Lobby lobby_;
    std::unique_ptr<TrackFetch> fetch_;
    std::unique_ptr<RaceView> view_;
    std::bitset<sim::kMaxCars> abandoned_;
    Smoothing smoothing_ = Smoothing::Hermite;
    LinkGauge gauge_;
    double now_ = 0;
    double heardAt_ = 0;
    double pingedAt_ = 0;
    int inputsSentAt_ = 0;
    std::size_t bytesCounted_ = 0;
    double countedSince_ = 0;
    double bytesPerSecond_ = 0;
};

}  // namespace hairpin::net
