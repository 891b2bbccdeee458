#pragma once

#include <variant>

#include "game/modes/race_config.hpp"
#include "game/net/lobby.hpp"
#include "game/net/snapshot.hpp"
#include "game/net/transport.hpp"

/// The messages, and their bytes. A packet is one message: its place in the variant, as a byte, and then its fields.
namespace hairpin::net {

/// Raise this with any change to a message. The start of Hello, and Refusal, must never change.
inline constexpr int kProtocolVersion = 2;

inline constexpr std::size_t kMaxClientPacket = 256;
inline constexpr std::size_t kTrackChunkBytes = 32'768;
/// Room for a chunk of a track, and for the results of 20 cars over 99 laps.
inline constexpr std::size_t kMaxServerPacket = kTrackChunkBytes + 64;
inline constexpr std::size_t kMaxInputsInPacket = 24;
inline constexpr std::size_t kMaxTextBytes = 64;

struct Choice {
    std::string car;
    bool ready = false;
    int afterRace = 0;  ///< the last race that the client was in, so that a late "ready" cannot start another
};

struct Hello {
    int protocol = kProtocolVersion;
    int rules = sim::kRulesVersion;
    std::string name;
    std::string car;
};

/// Asks for the next chunk of the track.
struct TrackRequest {};

/// Sent several times a second in every state; the server sends it back.
struct Ping {
    std::uint32_t milliseconds = 0;
};

/// The newest inputs, one for each tick: each is repeated in several packets, so that losing some costs nothing.
struct Inputs {
    int race = 0;
    int firstTick = 0;
    std::vector<sim::Input> inputs;
};

using ClientMessage = std::variant<Hello, TrackRequest, Choice, Ping, Inputs>;

struct Refusal {
    enum class Reason : std::uint8_t { OtherVersion, Full, BadPackets, Silent, Closing };

    Reason reason = Reason::OtherVersion;
    int protocol = kProtocolVersion;
    int rules = sim::kRulesVersion;
};

struct Welcome {
    std::string trackId;  ///< the stem of its file
    std::uint64_t roadHash = 0;
    int trackBytes = 0;
    std::uint64_t bytesHash = 0;
    bool packed = false;  ///< the bytes are a pack, with the themes, and not the track's text
};

struct TrackChunk {
    std::string bytes;
};

struct Start {
    int race = 0;
    int car = 0;
    modes::RaceConfig config;
};

/// A car has passed a checkpoint, or ended a lap.
struct Timing {
    int car = 0;
    int checkpoint = 0;  ///< or kLapEnd
    double seconds = 0;  ///< into the lap; at its end, into the race

    static constexpr int kLapEnd = -1;
};

struct Abandoned {
    int car = 0;
};

struct Results {
    struct Row {
        int position = 1;
        sim::Stats stats;
        std::vector<double> lapEnds;
    };

    std::vector<Row> rows;  ///< in grid order

    static Results of(const sim::Race& race);
};

using ServerMessage =
    std::variant<Refusal, Welcome, TrackChunk, Lobby, Ping, Start, Snapshot, Timing, Abandoned, Results>;

std::string encodeRequest(const ClientMessage& message);
std::string encodeReply(const ServerMessage& message);

/// Nothing if the packet is malformed or oversized. Every value in a message is in range, and every name is clean.
std::optional<ClientMessage> decodeRequest(std::string_view packet);
std::optional<ServerMessage> decodeReply(std::string_view packet);

/// Only what is soon replaced by something newer goes unreliably.
template <typename Message>
Delivery deliveryOf(const Message& message) {
    const auto fleeting = []<typename Kind>(const Kind&) {
        return std::is_same_v<Kind, Ping> || std::is_same_v<Kind, Inputs> || std::is_same_v<Kind, Snapshot>;
    };
    return std::visit(fleeting, message) ? Delivery::Unreliable : Delivery::Reliable;
}

}  // namespace hairpin::net
