#include "game/net/client.hpp"

#include <fmt/core.h>

#include <utility>

#include "game/content/folders.hpp"
#include "game/net/race_view.hpp"
#include "game/net/track_transfer.hpp"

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

class Client::Session {
public:
    Session(std::unique_ptr<Transport> transport, ClientOptions options)
        : transport_(std::move(transport)), options_(std::move(options)), choice_{options_.car} {
        if (options_.cacheFolder.empty()) options_.cacheFolder = content::userCacheFolder() / "tracks";
    }

    void update(double seconds, const TickHooks& hooks) {
        now_ += seconds;
        const int raceBefore = choice_.afterRace;
        for (int i = 0; i < kMostPacketsInUpdate && state_ != ClientState::Failed; ++i) {
            const std::optional<TransportEvent> event = transport_->poll();
            if (!event) break;
            handle(*event);
        }
        if (now_ - heardAt_ > (server_ ? kSecondsToLoseServer : kSecondsToConnect))
            fail(server_ ? kServerLost : kNoAnswer);
        if (state_ == ClientState::Failed) return;
        if (state_ == ClientState::Racing && choice_.afterRace == raceBefore) drive(seconds, hooks);
        if (fetch_ && now_ - pingedAt_ >= kSecondsBetweenPings) ping();
        if (now_ - countedSince_ >= 1) {
            bytesPerSecond_ = static_cast<double>(std::exchange(bytesCounted_, 0)) / (now_ - countedSince_);
            countedSince_ = now_;
        }
        transport_->flush();
    }

private:
    friend class Client;

    void send(const ClientMessage& message) {
        if (server_) transport_->send(*server_, encodeRequest(message), deliveryOf(message));
    }

    void fail(std::string_view message) {
        if (state_ == ClientState::Failed) return;
        state_ = ClientState::Failed;
        failure_ = message;
        if (server_) transport_->close(*server_);
        transport_->flush();
    }

    std::uint32_t milliseconds() const { return static_cast<std::uint32_t>(std::llround(now_ / kMillisecond)); }

    void ping() {
        send(Ping{milliseconds()});
        pingedAt_ = now_;
    }

    /// Nobody is ready without the track.
    void sendChoice() {
        if (level()) send(choice_);
    }

    std::shared_ptr<const content::Level> level() const { return fetch_ ? fetch_->level() : nullptr; }

    void drive(double seconds, const TickHooks& hooks) {
        view_->update(seconds, now_, gauge_, smoothing_, hooks);
        if (view_->shown().tick < inputsSentAt_ + kTicksBetweenInputPackets) return;
        send(view_->recentInputs());
        inputsSentAt_ = view_->shown().tick;
    }

    void handle(const TransportEvent& event) {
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

    void continueFetch() {
        if (fetch_->wantsMore()) send(TrackRequest());
        if (!fetch_->problem().empty()) fail(fetch_->problem());
        sendChoice();
    }

    // Each of these returns false if the message makes no sense at this point.

    bool receive(const Refusal& refusal) {
        fail(explain(refusal));
        return true;
    }
    bool receive(const Welcome& welcome) {
        if (fetch_) return false;
        fetch_ = std::make_unique<TrackFetch>(welcome, options_.cacheFolder);
        continueFetch();
        return true;
    }
    bool receive(const TrackChunk& chunk) {
        if (!fetch_ || !fetch_->wantsMore()) return false;
        fetch_->add(chunk.bytes);
        continueFetch();
        return true;
    }
    bool receive(const Lobby& lobby) {
        lobby_ = lobby;
        return true;
    }
    bool receive(const Ping& echo) {
        gauge_.pingReturned((milliseconds() - echo.milliseconds) * kMillisecond);
        return true;
    }
    bool receive(const Start& start) {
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
    bool receive(const Snapshot& snapshot) {
        if (state_ != ClientState::Racing || snapshot.race != choice_.afterRace) return true;
        gauge_.snapshotArrived(snapshot.tick, now_);
        return view_->receive(snapshot);
    }
    bool receive(const Timing& timing) { return state_ == ClientState::Racing && view_->receive(timing); }
    bool receive(const Abandoned& message) {
        abandoned_.set(message.car);
        return true;
    }
    bool receive(const Results& results) {
        if (state_ != ClientState::Racing || !view_->receive(results)) return false;
        state_ = ClientState::Results;
        return true;
    }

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

Client::Client(std::unique_ptr<Transport> transport, ClientOptions options)
    : session_(std::make_unique<Session>(std::move(transport), std::move(options))) {}

Client::~Client() = default;

void Client::update(double seconds, const TickHooks& hooks) {
    session_->update(seconds, hooks);
}

ClientState Client::state() const {
    return session_->state_;
}

const std::string& Client::failure() const {
    return session_->failure_;
}

std::optional<double> Client::download() const {
    const TrackFetch* fetch = session_->fetch_.get();
    return fetch != nullptr && fetch->wantsMore() ? std::optional(fetch->progress()) : std::nullopt;
}

const Lobby& Client::lobby() const {
    return session_->lobby_;
}

std::shared_ptr<const content::Level> Client::level() const {
    return session_->level();
}

void Client::chooseCar(std::string id) {
    session_->choice_.car = std::move(id);
    session_->sendChoice();
}

void Client::setReady(bool ready) {
    if (std::exchange(session_->choice_.ready, ready) != ready) session_->sendChoice();
}

int Client::raceNumber() const {
    return session_->choice_.afterRace;
}

const RaceView& Client::view() const {
    return *session_->view_;
}

const modes::RaceConfig& Client::config() const {
    return view().start().config;
}

int Client::car() const {
    return view().start().car;
}

const sim::Race& Client::race() const {
    return view().shown();
}

bool Client::hasResults() const {
    return session_->view_ && view().over();
}

double Client::blend() const {
    return view().blend();
}

bool Client::abandoned(int car) const {
    return session_->abandoned_[car];
}

Smoothing Client::smoothing() const {
    return session_->smoothing_;
}

void Client::setSmoothing(Smoothing smoothing) {
    session_->smoothing_ = smoothing;
}

Figures Client::figures() const {
    Figures figures{.pingSeconds = session_->gauge_.roundTrip(),
                    .loss = session_->gauge_.loss(),
                    .bytesPerSecond = session_->bytesPerSecond_};
    if (!session_->view_) return figures;
    figures.errorMetres = view().meanError();
    figures.correctionMetres = view().meanCorrection();
    figures.delaySeconds = race().tick * sim::kTickSeconds - view().drawnTime();
    return figures;
}

}  // namespace hairpin::net
