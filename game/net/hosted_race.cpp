#include "game/net/hosted_race.hpp"

#include "game/modes/simulation.hpp"

namespace hairpin::net {
namespace {

/// After this long without an input, the AI steers until the player is heard again.
constexpr int kStandInTicks = sim::ticksIn(1);
/// How long the other players have, once one has finished.
constexpr double kSecondsToFinish = 60;
constexpr int kTicksAfterLastPlayer = sim::ticksIn(2);
/// The AI's cars then finish unseen, a slice at a time so that the lobby is still served.
constexpr int kLongestRunOut = sim::ticksIn(180);
constexpr int kRunOutSlice = sim::ticksIn(5);

}  // namespace

HostedRace::HostedRace(int number, std::shared_ptr<const content::Level> level, modes::RaceConfig config,
                       std::span<const PeerId> peers, Sender send)
    : number_(number), contest_(std::move(level), std::move(config)), send_(std::move(send)) {
    for (std::size_t i = 0; i < peers.size(); ++i) {
        const int car = contest_.players()[i];
        seats_[peers[i]].car = car;
        send_(peers[i], Start{number_, car, contest_.config()});
    }
}

void HostedRace::receive(PeerId peer, const Inputs& message) {
    const auto found = seats_.find(peer);
    if (found == seats_.end() || message.race != number_) return;
    Seat& seat = found->second;
    const int now = contest_.race().tick;
    seat.heardTick = now;
    int tick = message.firstTick;
    for (const sim::Input input : message.inputs) {
        if (tick >= now && tick < now + InputHistory::kTicks) seat.inputs.set(tick, input);
        // The past is never run again, but a late input is still the best guess at the present.
        if (tick < now && tick > seat.heldTick) {
            seat.held = input;
            seat.heldTick = tick;
        }
        ++tick;
    }
}

void HostedRace::abandon(PeerId peer) {
    const auto seat = seats_.extract(peer);
    if (!seat) return;
    contest_.setAutopilot(seat.mapped().car, true);
    tellAll(Abandoned{seat.mapped().car});
}

bool HostedRace::update(double seconds) {
    for (int due = clock_.advance(seconds); due > 0 && contest_.race().tick < lastTick_; --due) tick();
    if (contest_.race().tick < lastTick_ || runOut()) return true;
    tellAll(Results::of(contest_.race()));
    return false;
}

sim::Input HostedRace::nextInput(Seat& seat) {
    const int now = contest_.race().tick;
    if (const std::optional<sim::Input> input = seat.inputs.at(now)) {
        seat.held = *input;
        seat.heldTick = now;
    }
    contest_.setAutopilot(seat.car, now - seat.heardTick > kStandInTicks);
    return seat.held;
}

void HostedRace::tick() {
    // The players are together at the back of the grid.
    for (auto& [peer, seat] : seats_) inputs_[seat.car - contest_.players().front()] = nextInput(seat);
    contest_.tick(inputs_);
    announceTimes();
    if (contest_.race().tick % kSnapshotTicks == 0) sendSnapshots();
    if (!anyoneWorthWaitingFor()) lastTick_ = std::min(lastTick_, contest_.race().tick + kTicksAfterLastPlayer);
}

void HostedRace::announceTimes() {
    const sim::Race& race = contest_.race();
    for (const sim::Event& event : race.events()) {
        if (event.kind == sim::EventKind::Checkpoint) tellAll(Timing{event.car, event.index, event.value});
        if (event.kind == sim::EventKind::Lap)
            tellAll(Timing{event.car, Timing::kLapEnd, race.carSlots[event.car].lapEnds[event.index]});
    }
}

void HostedRace::sendSnapshots() {
    ServerMessage message = Snapshot::of(contest_.race(), contest_.previous());
    auto& snapshot = std::get<Snapshot>(message);
    snapshot.race = number_;
    for (const auto& [peer, seat] : seats_) {
        snapshot.ownCar = seat.car;
        send_(peer, message);
    }
}

void HostedRace::tellAll(const ServerMessage& message) {
    for (const auto& entry : seats_) send_(entry.first, message);
}

bool HostedRace::anyoneWorthWaitingFor() const {
    const sim::Race& race = contest_.race();
    bool any = false;
    for (const auto& entry : seats_) {
        const sim::Car& car = race.carSlots[entry.second.car];
        if (car.finished && race.time() > car.finishTime() + kSecondsToFinish) return false;
        any = any || modes::gettingSomewhere(car, race);
    }
    return any;
}

/// Returns whether there is more to run. Players who are still out stop where they are.
bool HostedRace::runOut() {
    const sim::Race& race = contest_.race();
    std::bitset<sim::kMaxCars> seated;
    for (const auto& entry : seats_) {
        seated.set(entry.second.car);
        contest_.setAutopilot(entry.second.car, false);
    }
    inputs_.fill(sim::Input({.brake = 1}));
    const auto unfinished = [&] {
        for (int car = 0; car < race.carCount; ++car) {
            if (!seated[car] && modes::gettingSomewhere(race.carSlots[car], race)) return true;
        }
        return false;
    };
    for (int i = 0; i < kRunOutSlice; ++i) {
        if (race.tick >= lastTick_ + kLongestRunOut || !unfinished()) return false;
        contest_.tick(inputs_);
    }
    return true;
}

}  // namespace hairpin::net
