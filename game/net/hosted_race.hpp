#pragma once

#include <functional>
#include <map>

#include "game/modes/contest.hpp"
#include "game/net/input_history.hpp"
#include "game/net/protocol.hpp"
#include "game/sim/tick_clock.hpp"

namespace hairpin::net {

/// One race as the server runs it: the only simulation that counts.
class HostedRace {
public:
    using Sender = std::function<void(PeerId, const ServerMessage&)>;

    /// `peers` are the config's players, in grid order. They are told of the start.
    HostedRace(int number, std::shared_ptr<const content::Level> level, modes::RaceConfig config,
               std::span<const PeerId> peers, Sender send);

    void receive(PeerId peer, const Inputs& message);
    /// The peer's car, if it has one, passes to the AI.
    void abandon(PeerId peer);
    /// Returns false once the results have been sent.
    bool update(double seconds);

    const modes::Contest& contest() const { return contest_; }

private:
    struct Seat {
        int car = 0;
        InputHistory inputs;
        sim::Input held;  ///< stands in for one that has not come
        int heldTick = -1;
        int heardTick = 0;  ///< when any last came
    };

    void tick();
    sim::Input nextInput(Seat& seat);
    void announceTimes();
    void sendSnapshots();
    void tellAll(const ServerMessage& message);
    bool anyoneWorthWaitingFor() const;
    bool runOut();

    int number_;
    modes::Contest contest_;
    Sender send_;
    std::map<PeerId, Seat> seats_;
    sim::TickClock clock_;
    int lastTick_ = kLastTick;
    std::array<sim::Input, sim::kMaxCars> inputs_{};  ///< by player
};

}  // namespace hairpin::net
