#include "tests/fuzz/packets/packet_harness.hpp"

#include <cstdlib>

#include "game/net/protocol.hpp"
#include "tests/network/paddock.hpp"

namespace hairpin::testing {
namespace {

using namespace net;
using Packets = std::vector<std::string_view>;

constexpr std::string_view kPacketBreak = "\xF5\xF6\xF7";
constexpr std::size_t kMostPackets = 16;
constexpr double kSecondsBetweenPackets = 0.03;
enum class Target : char { Server = 's', RacingClient = 'r', FetchingClient = 'f', Decoders = 'd' };

void require(bool condition) {
    if (!condition) std::abort();
}

const std::shared_ptr<const content::Level>& ring() {
    static const auto kLevel = levelFromText(kShortLoop);
    return kLevel;
}

Start shortStart() {
    return {1,
            1,
            {.grid = {modes::playerEntrant("One", ""), modes::playerEntrant("Two", "")},
             .traffic = 2,
             .countdownTicks = 0}};
}

std::vector<ServerMessage> fetchingMessages() {
    return {Welcome{"", ring()->road.hash, static_cast<int>(kShortLoop.size())}, TrackChunk{std::string(kShortLoop)},
            Lobby{.players = {{"One"}, {"Two"}}}, shortStart()};
}

void decodeBothWays(std::string_view packet) {
    if (const auto request = decodeRequest(packet)) require(decodeRequest(encodeRequest(*request)).has_value());
    if (const auto reply = decodeReply(packet)) require(decodeReply(encodeReply(*reply)).has_value());
}

void feedServer(const Packets& packets) {
    MemoryNetwork network(1);
    Server server(network.listen(), ring(), {.gridSize = 2});
    const std::array players{network.connect({}), network.connect({})};
    for (const PeerId id : {0, 1}) {
        players[id]->send(id, encodeRequest(Hello()), Delivery::Reliable);
        players[id]->send(id, encodeRequest(Choice{.ready = true}), Delivery::Reliable);
    }
    const auto stranger = network.connect({});
    for (const std::string_view packet : packets) {
        server.update(kSecondsBetweenPackets);
        players[1]->send(1, packet, Delivery::Reliable);
        stranger->send(2, packet, Delivery::Reliable);
    }
    server.update(kSecondsBetweenPackets);
    require(server.contest() != nullptr && !network.link(0).closed);
}

void feedClient(const Packets& packets, bool racing, const std::filesystem::path& cacheFolder) {
    MemoryNetwork network(1);
    const auto server = network.listen();
    // No folder can be made under a device, so that client never has the track.
    Client client(network.connect({}), {.cacheFolder = racing ? cacheFolder : "/dev/null/cache"});
    if (racing) {
        for (const ServerMessage& message : fetchingMessages()) {
            if (std::holds_alternative<TrackChunk>(message) && client.level()) continue;
            server->send(0, encodeReply(message), Delivery::Reliable);
            client.update(0);
        }
        require(client.state() == ClientState::Racing);
    }
    const TickHooks hooks{.show = [](const sim::Race& race) {
        for (const sim::Car& car : race.cars()) require(std::isfinite(car.distance + car.offset + car.speed));
    }};
    for (const std::string_view packet : packets) {
        server->send(0, packet, Delivery::Reliable);
        client.update(kSecondsBetweenPackets, hooks);
    }
    require(client.state() != ClientState::Failed || !client.failure().empty());
}

template <typename Message>
void addScripts(std::vector<std::string>& scripts, Target target, const std::vector<Message>& messages,
                std::string (*encode)(const Message&)) {
    std::string whole(1, static_cast<char>(target));
    for (const Message& message : messages) {
        whole += encode(message) + std::string(kPacketBreak);
        scripts.push_back(static_cast<char>(Target::Decoders) + encode(message));
    }
    scripts.push_back(whole);
}

}  // namespace

void exercisePackets(std::string_view script, const std::filesystem::path& cacheFolder) {
    if (script.empty()) return;
    Packets packets;
    for (std::size_t at = 1; at < script.size() && packets.size() < kMostPackets;) {
        const std::size_t end = std::min(script.find(kPacketBreak, at), script.size());
        packets.push_back(script.substr(at, end - at));
        at = end + kPacketBreak.size();
    }
    for (const std::string_view packet : packets) decodeBothWays(packet);
    const auto target = static_cast<Target>(script.front());
    if (target == Target::Server) feedServer(packets);
    if (target == Target::RacingClient || target == Target::FetchingClient)
        feedClient(packets, target == Target::RacingClient, cacheFolder);
}

std::vector<std::string> examplePacketScripts() {
    std::vector<std::string> scripts;
    addScripts<ClientMessage>(scripts, Target::Server,
                              {TrackRequest(), Choice{"car", true, 1}, Ping{7},
                               Inputs{1, 9, {sim::Input({.throttle = 1})}}, Hello{.name = "Zoë"}},
                              encodeRequest);
    addScripts(scripts, Target::FetchingClient, fetchingMessages(), encodeReply);

    modes::Contest contest(ring(), shortStart().config);
    std::vector<ServerMessage> race{Ping{1}};
    const std::array inputs{sim::Input({.throttle = 1, .boost = true}), sim::Input({.steer = 1, .throttle = 1})};
    for (int i = 0; i < 3; ++i) {
        for (int tick = 0; tick < kSnapshotTicks; ++tick) contest.tick(inputs);
        Snapshot snapshot = Snapshot::of(contest.race(), contest.previous());
        snapshot.race = snapshot.ownCar = 1;
        race.emplace_back(std::move(snapshot));
    }
    race.insert(race.end(), {Timing{0, Timing::kLapEnd, 9}, Abandoned{0}, Results::of(contest.race()), Refusal()});
    addScripts(scripts, Target::RacingClient, race, encodeReply);
    return scripts;
}

}  // namespace hairpin::testing
