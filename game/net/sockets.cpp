#include "game/net/sockets.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <cerrno>
#include <future>
#include <map>
#include <system_error>
#include <thread>

#include "game/net/protocol.hpp"

namespace hairpin::net {
namespace {

/// More than there are seats, so that someone who finds the server full can be told so.
constexpr std::size_t kConnections = 64;
constexpr std::size_t kConnectionsFromOneAddress = 24;
constexpr std::size_t kMostWaitingBytes = 4 * kMaxServerPacket;
/// Longer than the protocol's own patience, which gives the better message.
constexpr enet_uint32 kGiveUpMilliseconds = 15'000;
constexpr std::chrono::milliseconds kLastWordsWait(400);
constexpr enet_uint32 kLoopbackNetwork = 127;

using Host = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

Host openHost(const ENetAddress* address, std::size_t connections) {
    static const bool kInitialised = enet_initialize() == 0;
    Host host(kInitialised ? enet_host_create(address, connections, 1, 0, 0) : nullptr, enet_host_destroy);
    if (host) {
        host->maximumPacketSize = kMaxServerPacket;
        host->maximumWaitingData = kMostWaitingBytes;
        host->duplicatePeers = kConnectionsFromOneAddress;
    }
    return host;
}

std::optional<ENetAddress> lookUp(const Address& address) {
    ENetAddress found{0, static_cast<enet_uint16>(address.port)};
    const char* name = address.host.c_str();
    if (enet_address_set_host_ip(&found, name) != 0 && enet_address_set_host(&found, name) != 0) return std::nullopt;
    return found;
}

class EnetTransport : public Transport {
public:
    explicit EnetTransport(Host host) : host_(std::move(host)) {}
    EnetTransport(const EnetTransport&) = delete;
    EnetTransport& operator=(const EnetTransport&) = delete;
    ~EnetTransport() override {
        const std::span peers(host_->peers, host_->peerCount);
        // A peer that hears of the end at once discards the last words that came with it.
        const auto unheard = [](ENetPeer& peer) {
            return peer.state != ENET_PEER_STATE_CONNECTING && !enet_list_empty(&peer.sentReliableCommands);
        };
        enet_host_flush(host_.get());
        const auto deadline = std::chrono::steady_clock::now() + kLastWordsWait;
        while (std::any_of(peers.begin(), peers.end(), unheard) && std::chrono::steady_clock::now() < deadline) {
            ENetEvent event;
            if (enet_host_service(host_.get(), &event, 1) > 0) enet_packet_destroy(event.packet);
        }
        for (ENetPeer& peer : peers) enet_peer_disconnect_now(&peer, 0);
    }

    std::optional<TransportEvent> poll() override {
        ENetEvent event;
        while (enet_host_service(host_.get(), &event, 0) > 0) {
            if (auto translated = translate(event)) return translated;
        }
        return std::nullopt;
    }

    void send(PeerId id, std::string_view bytes, Delivery delivery) override {
        ENetPeer* peer = peerOf(id);
        if (peer == nullptr) return;
        const auto flags = delivery == Delivery::Reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (packet != nullptr && enet_peer_send(peer, 0, packet) != 0) enet_packet_destroy(packet);
    }

    void close(PeerId id) override {
        ENetPeer* peer = peerOf(id);
        if (peer == nullptr) return;
        ids_.erase(peer);
        enet_peer_disconnect_later(peer, 0);
    }

    void flush() override { enet_host_flush(host_.get()); }

private:
    ENetPeer* peerOf(PeerId id) const {
        const auto found =
            std::find_if(ids_.begin(), ids_.end(), [&](const auto& entry) { return entry.second == id; });
        return found == ids_.end() ? nullptr : found->first;
    }

    std::optional<TransportEvent> translate(const ENetEvent& event) {
        using Kind = TransportEvent::Kind;
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_timeout(event.peer, 0, kGiveUpMilliseconds, kGiveUpMilliseconds);
            // Left alone, ENet answers jitter by discarding unreliable packets itself.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            return TransportEvent{Kind::Connected, ids_[event.peer] = nextId_++};
        }
        const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> packet(event.packet, enet_packet_destroy);
        const auto known = ids_.find(event.peer);
        if (known == ids_.end()) return std::nullopt;
        const PeerId id = known->second;
        if (packet) return TransportEvent{Kind::Received, id, {packet->data, packet->data + packet->dataLength}};
        ids_.erase(known);
        return TransportEvent{Kind::Disconnected, id};
    }

    Host host_;
    std::map<ENetPeer*, PeerId> ids_;
    PeerId nextId_ = 0;
};

/// A server that listens on all of its addresses answers from the one that its system prefers, and ENet drops what
/// doesn't come from the address that was called. So whichever answers the call counts as that one. The answer still
/// has to repeat the call's random id.
int ENET_CALLBACK takeAnswerAsServers(ENetHost* host, ENetEvent* /*event*/) {
    const ENetPeer& server = host->peers[0];
    if (server.data == nullptr || host->receivedAddress.port != server.address.port) return 0;
    auto& answersFrom = *static_cast<enet_uint32*>(server.data);
    if (server.state == ENET_PEER_STATE_CONNECTING) answersFrom = host->receivedAddress.host;
    if (host->receivedAddress.host == answersFrom) host->receivedAddress.host = server.address.host;
    return 0;
}

/// Opens its socket once the address is known. A look-up cannot be cancelled, so it has a thread that nothing awaits.
class Caller : public Transport {
public:
    explicit Caller(const Address& address) : name_(address.host) {
        std::packaged_task<std::optional<ENetAddress>()> task([address] { return lookUp(address); });
        address_ = task.get_future();
        std::thread(std::move(task)).detach();
    }

    std::optional<TransportEvent> poll() override {
        if (address_.valid() && address_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const std::optional<ENetAddress> address = address_.get();
            if (!address) return failure(fmt::format("There is no computer called {}. Check the address.", name_));
            if (!call(*address)) return failure("The network cannot be used on this computer.");
        }
        return line_ ? line_->poll() : std::nullopt;
    }
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override {
        if (line_) line_->send(peer, bytes, delivery);
    }
    void close(PeerId peer) override {
        if (line_) line_->close(peer);
    }
    void flush() override {
        if (line_) line_->flush();
    }

private:
    static TransportEvent failure(std::string message) {
        return {TransportEvent::Kind::Disconnected, 0, std::move(message)};
    }

    bool call(const ENetAddress& server) {
        // A game within one computer opens nothing to the outside.
        const bool local = ENET_NET_TO_HOST_32(server.host) >> 24U == kLoopbackNetwork;
        const std::optional<ENetAddress> own = lookUp({.port = 0});
        Host host = openHost(local && own ? &*own : nullptr, 1);
        ENetPeer* peer = host ? enet_host_connect(host.get(), &server, 1, 0) : nullptr;
        if (peer == nullptr) return false;
        peer->data = &answersFrom_;
        host->intercept = takeAnswerAsServers;
        line_.emplace(std::move(host));
        return true;
    }

    std::string name_;
    std::future<std::optional<ENetAddress>> address_;
    enet_uint32 answersFrom_ = 0;
    std::optional<EnetTransport> line_;
};

std::string explainBindError(const Address& address, int error) {
    if (error == EADDRINUSE)
        return fmt::format("Port {} is in use. Close the other server, or choose another port.", address.port);
    if (error == EADDRNOTAVAIL) return fmt::format("{} is not an address of this computer.", address.host);
    return fmt::format("Cannot listen on {}: {}.", address.text(), std::generic_category().message(error));
}

}  // namespace

Listener listenOn(const Address& address) {
    const std::optional<ENetAddress> found = lookUp(address);
    if (!found) return {.problem = explainBindError(address, EADDRNOTAVAIL)};
    Host host = openHost(&*found, kConnections);
    if (!host) return {.problem = explainBindError(address, errno)};
    const int port = host->address.port;
    return {std::make_unique<EnetTransport>(std::move(host)), port};
}

std::unique_ptr<Transport> connectTo(const Address& address) {
    return std::make_unique<Caller>(address);
}

}  // namespace hairpin::net
