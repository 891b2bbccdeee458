#include "game/net/server.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/content/car_catalog.hpp"
#include "game/net/hosted_race.hpp"
#include "game/net/track_transfer.hpp"

namespace hairpin::net {
namespace {

/// An honest client sends about 65 packets a second. The burst covers what piles up while either end stalls.
constexpr double kPacketsPerSecond = 200;
constexpr double kPacketBurst = 700;
constexpr int kMostEventsInUpdate = 4096;
constexpr double kSecondsToSayHello = 5;
constexpr double kSilenceSeconds = 8;
/// A client pings several times a second, so one that misses this many may be gone, and is not put on the grid.
constexpr double kDoubtfulSilence = 1.5;
constexpr double kSecondsBetweenLobbies = 0.05;
/// Time to set the scene before the "3".
constexpr int kTicksBeforeCountdown = sim::kTicksPerSecond - 1;
constexpr std::array<std::uint32_t, kMaxPlayers> kPlayerPaints{0xe8202c, 0x1f8fff, 0x2fd06a, 0xffd12e,
                                                               0xff5fc8, 0x27e0d0, 0xff8c2e, 0x8f62ff};

struct Peer {
    std::optional<LobbyPlayer> player;  ///< once it has said hello
    double allowance = kPacketBurst;
    double silentSeconds = 0;
    std::size_t trackBytesSent = 0;
    int lastRace = 0;

    bool canStart() const { return player && player->ready && silentSeconds < kDoubtfulSilence; }
};

}  // namespace

class Server::Session {
public:
    Session(std::unique_ptr<Transport> transport, std::shared_ptr<const content::Level> level, ServerOptions options)
        : transport_(std::move(transport)), level_(std::move(level)), options_(std::move(options)), parcel_(*level_) {
        options_.capacity = std::clamp(options_.capacity, 1, kMaxPlayers);
        options_.playersNeeded = std::clamp(options_.playersNeeded, 1, options_.capacity);
        if (!parcel_.whyNoTheme.empty())
            log("the theme is not sent, so guests see a built-in one: " + parcel_.whyNoTheme);
    }

    void update(double seconds) {
        for (auto& [id, peer] : peers_) {
            peer.allowance = std::min(kPacketBurst, peer.allowance + kPacketsPerSecond * seconds);
            peer.silentSeconds += seconds;
        }
        for (int i = 0; i < kMostEventsInUpdate; ++i) {
            const std::optional<TransportEvent> event = transport_->poll();
            if (!event) break;
            handle(*event);
        }
        dropSilentPeers();
        runRace(seconds);
        countDownToRace(seconds);
        sinceLobby_ += seconds;
        if (lobbyChanged_ && sinceLobby_ >= kSecondsBetweenLobbies) sendLobby();
        transport_->flush();
    }

    void sayGoodbye() {
        for (const auto& entry : peers_) send(entry.first, Refusal{Refusal::Reason::Closing});
        transport_->flush();
    }

    std::vector<PeerId> players() const {
        std::vector<PeerId> ids;
        for (const auto& [id, peer] : peers_) {
            if (peer.player) ids.push_back(id);
        }
        return ids;
    }
    const modes::Contest* contest() const { return race_ ? &race_->contest() : nullptr; }

private:
    void send(PeerId id, const ServerMessage& message) {
        transport_->send(id, encodeReply(message), deliveryOf(message));
    }
    void log(const std::string& line) const {
        if (options_.log) options_.log(line);
    }
    int gridSize(int people) const {
        return std::clamp(options_.rivals ? people + *options_.rivals : options_.gridSize, people, sim::kMaxCars);
    }
    int laps() const { return level_->road.closed ? options_.laps.value_or(level_->track.laps) : 1; }

    std::vector<LobbyPlayer> roster() const {
        std::vector<LobbyPlayer> all;
        for (const auto& [id, peer] : peers_) {
            if (peer.player) all.push_back(*peer.player);
        }
        return all;
    }

    void handle(const TransportEvent& event) {
        if (event.kind == TransportEvent::Kind::Connected) peers_.emplace(event.peer, Peer());
        if (event.kind == TransportEvent::Kind::Disconnected) forget(event.peer, "left");
        const auto found = peers_.find(event.peer);
        if (event.kind != TransportEvent::Kind::Received || found == peers_.end()) return;

        Peer& peer = found->second;
        if (peer.player) peer.silentSeconds = 0;
        peer.allowance -= 1;
        const std::optional<ClientMessage> message = decodeRequest(event.bytes);
        const bool inTurn = message && std::holds_alternative<Hello>(*message) != peer.player.has_value();
        // An unreliable packet may overtake the hello.
        if (message && !inTurn && deliveryOf(*message) == Delivery::Unreliable && peer.allowance >= 0) return;
        if (!inTurn || peer.allowance < 0) {
            refuse(event.peer, Refusal::Reason::BadPackets, "was dropped for sending bad packets");
            return;
        }
        std::visit([&](const auto& body) { receive(event.peer, peer, body); }, *message);
    }

    void receive(PeerId id, Peer& peer, const Hello& hello) {
        if (hello.protocol != kProtocolVersion || hello.rules != sim::kRulesVersion) {
            refuse(id, Refusal::Reason::OtherVersion);
        } else if (std::ssize(players()) >= options_.capacity) {
            refuse(id, Refusal::Reason::Full);
        } else {
            peer.player = {unusedName(hello.name), content::carById(hello.car).id, unusedPaint()};
            send(id, parcel_.offer);
            log(peer.player->name + " joined");
            lobbyChanged_ = true;
        }
    }

    void receive(PeerId id, Peer& peer, const TrackRequest& /*request*/) {
        if (peer.trackBytesSent == parcel_.bytes.size()) return;
        TrackChunk chunk{parcel_.bytes.substr(peer.trackBytesSent, kTrackChunkBytes)};
        peer.trackBytesSent += chunk.bytes.size();
        peer.allowance += 1;
        send(id, std::move(chunk));
    }

    void receive(PeerId /*id*/, Peer& peer, const Choice& choice) {
        if (!peer.player) return;
        peer.player->car = content::carById(choice.car).id;
        peer.player->ready = choice.ready && choice.afterRace == peer.lastRace;
        lobbyChanged_ = true;
    }

    void receive(PeerId id, Peer& /*peer*/, const Ping& ping) { send(id, ping); }

    void receive(PeerId id, Peer& /*peer*/, const Inputs& inputs) {
        if (race_) race_->receive(id, inputs);
    }

    std::string unusedName(const std::string& wanted) const {
        const std::vector<LobbyPlayer> others = roster();
        std::string name = wanted;
        const auto taken = [&](const LobbyPlayer& other) { return other.name == name; };
        for (int number = 2; std::any_of(others.begin(), others.end(), taken); ++number) {
            name = fmt::format("{} {}", wanted, number);
            if (name != cleanName(name)) name = cleanName(fmt::format("{} {}", number, wanted));
        }
        return name;
    }

    std::uint32_t unusedPaint() const {
        const std::vector<LobbyPlayer> others = roster();
        return *std::find_if(kPlayerPaints.begin(), kPlayerPaints.end(), [&](std::uint32_t paint) {
            return std::none_of(others.begin(), others.end(),
                                [&](const LobbyPlayer& other) { return other.paint == paint; });
        });
    }

    void refuse(PeerId id, Refusal::Reason reason, std::string_view why = {}) {
        send(id, Refusal{reason});
        transport_->close(id);
        forget(id, why);
    }

    void forget(PeerId id, std::string_view why) {
        const auto gone = peers_.extract(id);
        if (!gone) return;
        const std::optional<LobbyPlayer>& player = gone.mapped().player;
        if (!player) return;
        log(fmt::format("{} {}", player->name, why));
        if (race_) race_->abandon(id);
        lobbyChanged_ = true;
    }

    void dropSilentPeers() {
        std::vector<PeerId> silent;
        for (const auto& [id, peer] : peers_) {
            if (peer.silentSeconds > (peer.player ? kSilenceSeconds : kSecondsToSayHello)) silent.push_back(id);
        }
        for (const PeerId id : silent) refuse(id, Refusal::Reason::Silent, "stopped answering");
    }

    std::vector<PeerId> starters() const {
        std::vector<PeerId> ids = players();
        std::erase_if(ids, [&](PeerId id) { return !peers_.at(id).canStart(); });
        return ids;
    }

    int secondsToStart() const { return waited_ > 0 ? static_cast<int>(std::ceil(kSecondsToGetReady - waited_)) : 0; }

    void countDownToRace(double seconds) {
        const int shown = secondsToStart();
        const std::size_t ready = race_ || std::ssize(players()) < options_.playersNeeded ? 0 : starters().size();
        waited_ = ready > 0 ? waited_ + seconds : 0;
        if (ready > 0 && (ready == players().size() || waited_ >= kSecondsToGetReady)) startRace();
        if (secondsToStart() != shown) lobbyChanged_ = true;
    }

    void startRace() {
        modes::RaceConfig config{.difficulty = options_.difficulty,
                                 .laps = laps(),
                                 .traffic = options_.traffic.value_or(level_->track.traffic),
                                 .seed = options_.seed + races_,
                                 .countdownTicks = modes::kCountdownTicks + kTicksBeforeCountdown};
        std::vector<PeerId> ids = starters();
        // Each takes a turn at the front.
        const int first = races_++ % static_cast<int>(ids.size());
        std::rotate(ids.begin(), ids.begin() + first, ids.end());
        for (const PeerId id : ids) {
            const LobbyPlayer& player = *peers_.at(id).player;
            config.grid.push_back(modes::playerEntrant(player.name, player.car));
            config.grid.back().paint = player.paint;
        }
        const auto people = static_cast<int>(ids.size());
        modes::addRivals(config, gridSize(people) - people);
        for (auto& [id, peer] : peers_) {
            if (peer.canStart()) {
                peer.player->ready = false;
                peer.lastRace = races_;
            } else if (peer.player) {
                log(peer.player->name + " was not ready, and waits for the next race");
            }
        }
        waited_ = 0;
        race_.emplace(races_, level_, std::move(config), ids,
                      [this](PeerId id, const ServerMessage& message) { send(id, message); });
        lobbyChanged_ = true;
    }

    void runRace(double seconds) {
        if (!race_) return;
        const bool wasStarted = race_->contest().race().started();
        const bool goesOn = race_->update(seconds);
        if (!wasStarted && race_->contest().race().started()) log(fmt::format("race {} is under way", races_));
        if (goesOn) return;
        if (options_.onResults) options_.onResults(race_->contest());
        race_.reset();
        sendLobby();
    }

    void sendLobby() {
        Lobby lobby{roster(),
                    0,
                    options_.playersNeeded,
                    options_.capacity,
                    laps(),
                    gridSize(static_cast<int>(players().size())),
                    race_.has_value(),
                    secondsToStart()};
        for (const PeerId id : players()) {
            send(id, lobby);
            ++lobby.you;
        }
        lobbyChanged_ = false;
        sinceLobby_ = 0;
    }

    std::unique_ptr<Transport> transport_;
    std::shared_ptr<const content::Level> level_;
    ServerOptions options_;
    TrackParcel parcel_;
    std::map<PeerId, Peer> peers_;
    std::optional<HostedRace> race_;
    int races_ = 0;
    bool lobbyChanged_ = false;
    double sinceLobby_ = 0;
    double waited_ = 0;  ///< by those who are ready, for those who are not
};

Server::Server(std::unique_ptr<Transport> transport, std::shared_ptr<const content::Level> level, ServerOptions options)
    : session_(std::make_unique<Session>(std::move(transport), std::move(level), std::move(options))) {}

Server::~Server() {
    session_->sayGoodbye();
}

void Server::update(double seconds) {
    session_->update(seconds);
}

int Server::playerCount() const {
    return static_cast<int>(session_->players().size());
}

const modes::Contest* Server::contest() const {
    return session_->contest();
}

}  // namespace hairpin::net
