#include "game/net/client.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/content/folders.hpp"

namespace hairpin::net {
namespace {

constexpr double kSecondsToConnect = 4;
constexpr double kSecondsToLoseServer = 5;
constexpr double kSecondsBetweenPings = 0.2;
constexpr int kTicksBetweenInputPackets = 2;
constexpr int kMostPacketsInUpdate = 1024;
constexpr double kMillisecond = 0.001;

constexpr std::string_view kNoAnswer = "No server answered at that address. Check the address and the port.";
constexpr std::string_view kServerLost = "The connection to the server was lost.";
constexpr std::string_view kNonsense = "The server sent something that this game does not understand.";

std::string explain(const Refusal& refusal) {
    switch (refusal.reason) {
        case Refusal::Reason::OtherVersion:
            return fmt::format(
                "The server runs a different version of Hairpin (network version {}.{}; yours is {}.{}).",
                refusal.protocol, refusal.rules, kProtocolVersion, sim::kRulesVersion);
        case Refusal::Reason::Full: return "The server is full.";
        case Refusal::Reason::BadPackets: return "The server could not understand this game, and hung up.";
        case Refusal::Reason::Silent: return "The server heard nothing from this game for too long, and hung up.";
        case Refusal::Reason::Closing: break;
    }
    return "The host has closed the server.";
}

}  // namespace

Client::Client(std::unique_ptr<Transport> transport, ClientOptions options)
    : transport_(std::move(transport)), options_(std::move(options)), choice_{options_.car} {
    if (options_.cacheFolder.empty()) options_.cacheFolder = content::userCacheFolder() / "tracks";
}

void Client::update(double seconds, const TickHooks& hooks) {
    now_ += seconds;
    const int raceBefore = choice_.afterRace;
    for (int i = 0; i < kMostPacketsInUpdate && state_ != ClientState::Failed; ++i) {
        const std::optional<TransportEvent> event = transport_->poll();
        if (!event) break;
        handle(*event);
    }
    if (now_ - heardAt_ > (server_ ? kSecondsToLoseServer : kSecondsToConnect)) fail(server_ ? kServerLost : kNoAnswer);
    if (state_ == ClientState::Failed) return;
    if (state_ == ClientState::Racing && choice_.afterRace == raceBefore) drive(seconds, hooks);
    if (fetch_ && now_ - pingedAt_ >= kSecondsBetweenPings) ping();
    if (now_ - countedSince_ >= 1) {
        bytesPerSecond_ = static_cast<double>(std::exchange(bytesCounted_, 0)) / (now_ - countedSince_);
        countedSince_ = now_;
    }
    transport_->flush();
}

void Client::send(const ClientMessage& message) {
    if (server_) transport_->send(*server_, encodeRequest(message), deliveryOf(message));
}

void Client::fail(std::string_view message) {
    if (state_ == ClientState::Failed) return;
    state_ = ClientState::Failed;
    failure_ = message;
    if (server_) transport_->close(*server_);
    transport_->flush();
}

std::uint32_t Client::milliseconds() const {
    return static_cast<std::uint32_t>(std::llround(now_ / kMillisecond));
}

void Client::ping() {
    send(Ping{milliseconds()});
    pingedAt_ = now_;
}

/// Nobody is ready without the track.
void Client::sendChoice() {
    if (level()) send(choice_);
}

void Client::drive(double seconds, const TickHooks& hooks) {
    view_->update(seconds, now_, gauge_, smoothing_, hooks);
    if (view_->shown().tick < inputsSentAt_ + kTicksBetweenInputPackets) return;
    send(view_->recentInputs());
    inputsSentAt_ = view_->shown().tick;
}

void Client::handle(const TransportEvent& event) {
    if (server_ && event.peer != *server_) return;
    heardAt_ = now_;
    if (event.kind == TransportEvent::Kind::Connected) {
        server_ = event.peer;
        send(Hello{.name = cleanName(options_.name), .car = choice_.car});
    } else if (event.kind == TransportEvent::Kind::Disconnected) {
        fail(event.bytes.empty() ? kServerLost : event.bytes);
    } else {
        bytesCounted_ += event.bytes.size();
        const std::optional<ServerMessage> message = decodeReply(event.bytes);
        if (!message || !std::visit([&](const auto& body) { return receive(body); }, *message)) fail(kNonsense);
        if (state_ == ClientState::Connecting && level() && !lobby_.players.empty()) state_ = ClientState::Lobby;
    }
}

void Client::continueFetch() {
    if (fetch_->wantsMore()) send(TrackRequest());
    if (!fetch_->problem().empty()) fail(fetch_->problem());
    sendChoice();
}

bool Client::receive(const Refusal& refusal) {
    fail(explain(refusal));
    return true;
}

bool Client::receive(const Welcome& welcome) {
    if (fetch_) return false;
    fetch_ = std::make_unique<TrackFetch>(welcome, options_.cacheFolder);
    continueFetch();
    return true;
}

bool Client::receive(const TrackChunk& chunk) {
    if (!fetch_ || !fetch_->wantsMore()) return false;
    fetch_->add(chunk.bytes);
    continueFetch();
    return true;
}

bool Client::receive(const Lobby& lobby) {
    lobby_ = lobby;
    return true;
}

bool Client::receive(const Ping& echo) {
    gauge_.pingReturned((milliseconds() - echo.milliseconds) * kMillisecond);
    return true;
}

bool Client::receive(const Start& start) {
    if (!level() || state_ == ClientState::Racing || start.race <= choice_.afterRace) return false;
    view_ = std::make_unique<RaceView>(level(), start);
    gauge_.raceStarted(now_);
    choice_.ready = false;
    choice_.afterRace = start.race;
    abandoned_.reset();
    inputsSentAt_ = 0;
    state_ = ClientState::Racing;
    return true;
}

bool Client::receive(const Snapshot& snapshot) {
    if (state_ != ClientState::Racing || snapshot.race != choice_.afterRace) return true;
    gauge_.snapshotArrived(snapshot.tick, now_);
    return view_->receive(snapshot);
}

bool Client::receive(const Timing& timing) {
    return state_ == ClientState::Racing && view_->receive(timing);
}

bool Client::receive(const Abandoned& message) {
    abandoned_.set(message.car);
    return true;
}

bool Client::receive(const Results& results) {
    if (state_ != ClientState::Racing || !view_->receive(results)) return false;
    state_ = ClientState::Results;
    return true;
}

void Client::chooseCar(std::string id) {
    choice_.car = std::move(id);
    sendChoice();
}

void Client::setReady(bool ready) {
    if (std::exchange(choice_.ready, ready) != ready) sendChoice();
}

Figures Client::figures() const {
    Figures figures{.pingSeconds = gauge_.roundTrip(), .loss = gauge_.loss(), .bytesPerSecond = bytesPerSecond_};
    if (!view_) return figures;
    figures.errorMetres = view().meanError();
    figures.correctionMetres = view().meanCorrection();
    figures.delaySeconds = race().tick * sim::kTickSeconds - view().drawnTime();
    return figures;
}

}  // namespace hairpin::net
