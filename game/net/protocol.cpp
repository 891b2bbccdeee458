#include "game/net/protocol.hpp"

#include "game/replay/config_codec.hpp"
#include "road/text/strings.hpp"

namespace hairpin::net {
namespace {

using replay::ByteReader;
using replay::ByteWriter;

constexpr std::string_view kGreeting = "hairpin";
constexpr road::Range kRaceSeconds{0, kLastTick* sim::kTickSeconds};
constexpr int kBrightestPaint = 0xffffff;

void putText(ByteWriter& out, std::string_view text) {
    out.text(text.substr(0, kMaxTextBytes));
}
std::string takeText(ByteReader& in) {
    return road::printable(in.text("the length of a text", kMaxTextBytes));
}
int takeNumber(ByteReader& in) {
    return in.integer("a number", 0, kLastTick);
}
int takeCar(ByteReader& in) {
    return in.integer("a car", 0, sim::kMaxCars - 1);
}

void put(ByteWriter& out, const Hello& hello) {
    out.raw(kGreeting);
    out.integer(hello.protocol);
    out.integer(hello.rules);
    putText(out, hello.name);
    putText(out, hello.car);
}
void take(ByteReader& in, Hello& hello) {
    if (in.raw(kGreeting.size()) != kGreeting) in.fail("it is not from this game");
    hello = {takeNumber(in), takeNumber(in)};
    if (hello.protocol != kProtocolVersion) {
        in.raw(in.remaining());
        return;
    }
    hello.name = cleanName(takeText(in));
    hello.car = takeText(in);
}

void put(ByteWriter& /*out*/, const TrackRequest& /*request*/) {}
void take(ByteReader& /*in*/, TrackRequest& /*request*/) {}

void put(ByteWriter& out, const Choice& choice) {
    putText(out, choice.car);
    out.flag(choice.ready);
    out.integer(choice.afterRace);
}
void take(ByteReader& in, Choice& choice) {
    choice = {takeText(in), in.flag("ready"), takeNumber(in)};
}

void put(ByteWriter& out, const Ping& ping) {
    out.u32(ping.milliseconds);
}
void take(ByteReader& in, Ping& ping) {
    ping.milliseconds = in.u32();
}

void put(ByteWriter& out, const Inputs& message) {
    out.integer(message.race);
    out.integer(message.firstTick);
    out.count(message.inputs.size());
    for (const sim::Input input : message.inputs) out.u16(input.bits());
}
void take(ByteReader& in, Inputs& message) {
    message = {takeNumber(in), takeNumber(in)};
    message.inputs.resize(in.count("the number of inputs", kMaxInputsInPacket));
    for (sim::Input& input : message.inputs) input = sim::Input::fromBits(in.u16());
}

void put(ByteWriter& out, const Refusal& refusal) {
    for (const int value : {static_cast<int>(refusal.reason), refusal.protocol, refusal.rules}) out.integer(value);
}
void take(ByteReader& in, Refusal& refusal) {
    const int reason = in.integer("the reason", 0, static_cast<int>(Refusal::Reason::Closing));
    refusal = {static_cast<Refusal::Reason>(reason), takeNumber(in), takeNumber(in)};
}

void put(ByteWriter& out, const Welcome& welcome) {
    putText(out, welcome.trackId);
    out.u64(welcome.roadHash);
    out.integer(welcome.trackBytes);
    out.u64(welcome.bytesHash);
    out.flag(welcome.packed);
}
void take(ByteReader& in, Welcome& welcome) {
    welcome = {takeText(in), in.u64(), takeNumber(in), in.u64(), in.flag("whether it is a pack")};
}

void put(ByteWriter& out, const TrackChunk& chunk) {
    out.text(chunk.bytes);
}
void take(ByteReader& in, TrackChunk& chunk) {
    chunk.bytes = in.text("the length of a chunk", kTrackChunkBytes);
}

void put(ByteWriter& out, const Lobby& lobby) {
    out.count(lobby.players.size());
    for (const LobbyPlayer& player : lobby.players) {
        putText(out, player.name);
        putText(out, player.car);
        out.integer(player.paint);
        out.flag(player.ready);
    }
    for (const int value : {lobby.you, lobby.playersNeeded, lobby.capacity, lobby.laps, lobby.gridSize}) {
        out.integer(value);
    }
    out.flag(lobby.racing);
    out.integer(lobby.secondsToStart);
}
void take(ByteReader& in, Lobby& lobby) {
    const int count = in.integer("the number of players", 1, kMaxPlayers);
    for (int i = 0; i < count; ++i) {
        lobby.players.push_back({cleanName(takeText(in)), takeText(in),
                                 static_cast<std::uint32_t>(in.integer("a paint", 0, kBrightestPaint)),
                                 in.flag("ready")});
    }
    lobby.you = in.integer("the player's place", 0, count - 1);
    lobby.playersNeeded = in.integer("the players needed", 1, kMaxPlayers);
    lobby.capacity = in.integer("the capacity", count, kMaxPlayers);
    lobby.laps = in.integer("the number of laps", 1, road::kMaxLaps);
    lobby.gridSize = in.integer("the size of the grid", 1, sim::kMaxCars);
    lobby.racing = in.flag("racing");
    lobby.secondsToStart = in.integer("the countdown", 0, kSecondsToGetReady);
}

void put(ByteWriter& out, const Start& start) {
    out.integer(start.race);
    out.integer(start.car);
    replay::writeConfig(out, start.config);
}
void take(ByteReader& in, Start& start) {
    start = {takeNumber(in), takeCar(in), replay::readConfig(in)};
    for (modes::Entrant& entrant : start.config.grid) entrant.name = cleanName(entrant.name);
    const bool seated = start.car < std::ssize(start.config.grid) && start.config.grid[start.car].player;
    if (!seated || start.race == 0 || start.config.mode != modes::Mode::Race) in.fail("it is no race for this player");
}

void put(ByteWriter& out, const Snapshot& snapshot) {
    writeSnapshot(out, snapshot);
}
void take(ByteReader& in, Snapshot& snapshot) {
    snapshot = readSnapshot(in);
}

void put(ByteWriter& out, const Timing& timing) {
    out.integer(timing.car);
    out.integer(timing.checkpoint);
    out.real(timing.seconds);
}
void take(ByteReader& in, Timing& timing) {
    timing = {takeCar(in), in.integer("a checkpoint", Timing::kLapEnd, kLastTick), in.real("a time", kRaceSeconds)};
}

void put(ByteWriter& out, const Abandoned& abandoned) {
    out.integer(abandoned.car);
}
void take(ByteReader& in, Abandoned& abandoned) {
    abandoned.car = takeCar(in);
}

constexpr std::array kCountedStats{&sim::Stats::drivenTicks, &sim::Stats::offRoadTicks, &sim::Stats::brakingTicks,
                                   &sim::Stats::airTicks,    &sim::Stats::collisions,   &sim::Stats::tokens};

void put(ByteWriter& out, const Results& results) {
    out.count(results.rows.size());
    for (const Results::Row& row : results.rows) {
        out.integer(row.position);
        for (const auto count : kCountedStats) out.integer(row.stats.*count);
        out.real(row.stats.slowestSpeed);
        out.count(row.lapEnds.size());
        for (const double time : row.lapEnds) out.real(time);
    }
}
void take(ByteReader& in, Results& results) {
    const int count = in.integer("the number of cars", 1, sim::kMaxCars);
    results.rows.resize(count);
    for (Results::Row& row : results.rows) {
        row.position = in.integer("a position", 1, count);
        for (const auto counted : kCountedStats) row.stats.*counted = takeNumber(in);
        row.stats.slowestSpeed = in.real("a speed", {0, 1000});
        row.lapEnds.resize(in.count("the number of laps", road::kMaxLaps));
        for (double& time : row.lapEnds) time = in.real("a time", kRaceSeconds);
    }
}

template <typename Message>
std::string encode(const Message& message) {
    ByteWriter out;
    out.u8(static_cast<std::uint8_t>(message.index()));
    std::visit([&](const auto& body) { put(out, body); }, message);
    return out.bytes();
}

template <typename Message, std::size_t Index = 0>
std::optional<Message> decodeBody(ByteReader& in, std::size_t kind) {
    if constexpr (Index == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (kind != Index) return decodeBody<Message, Index + 1>(in, kind);
        std::variant_alternative_t<Index, Message> body;
        take(in, body);
        if (!in.ok() || in.remaining() > 0) return std::nullopt;
        return Message(std::move(body));
    }
}

template <typename Message>
std::optional<Message> decode(std::string_view packet, std::size_t mostBytes) {
    if (packet.size() > mostBytes) return std::nullopt;
    ByteReader in(packet);
    return decodeBody<Message>(in, in.u8());
}

}  // namespace

Results Results::of(const sim::Race& race) {
    Results results;
    for (const sim::Car& car : race.cars()) {
        results.rows.push_back({car.position, car, std::vector(car.lapEnds.begin(), car.lapEnds.begin() + car.lap)});
    }
    return results;
}

std::string encodeRequest(const ClientMessage& message) {
    return encode(message);
}

std::string encodeReply(const ServerMessage& message) {
    return encode(message);
}

std::optional<ClientMessage> decodeRequest(std::string_view packet) {
    return decode<ClientMessage>(packet, kMaxClientPacket);
}

std::optional<ServerMessage> decodeReply(std::string_view packet) {
    return decode<ServerMessage>(packet, kMaxServerPacket);
}

}  // namespace hairpin::net
