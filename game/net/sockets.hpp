#pragma once

#include <memory>

#include "game/net/address.hpp"
#include "game/net/transport.hpp"

/// Transports over UDP.
namespace hairpin::net {

struct Listener {
    std::unique_ptr<Transport> transport;  ///< null on failure
    int port = 0;                          ///< the one chosen, if 0 was asked for
    std::string problem;                   ///< a plain message, such as that the port is in use
};

Listener listenOn(const Address& address);

/// Returns at once, even if a name has to be looked up. The client that is given it reports any failure.
std::unique_ptr<Transport> connectTo(const Address& address);

}  // namespace hairpin::net
