#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hairpin::net {

/// One connection. An id is never given out twice.
using PeerId = int;

enum class Delivery : std::uint8_t {
    Reliable,    ///< once and in order
    Unreliable,  ///< may be lost, repeated or overtaken
};

struct TransportEvent {
    enum class Kind : std::uint8_t { Connected, Received, Disconnected };

    Kind kind = Kind::Received;
    PeerId peer = 0;
    std::string bytes;  ///< the packet; after a disconnection, a plain message if there is more to say
};

/// Carries packets, over sockets or through memory. Nothing here waits.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::optional<TransportEvent> poll() = 0;
    /// Does nothing if the peer has gone.
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;
    /// Hangs up once what was sent has arrived. No more is heard of the peer.
    virtual void close(PeerId peer) = 0;
    /// Puts what was sent on its way now, instead of at the next poll.
    virtual void flush() = 0;
};

}  // namespace hairpin::net
