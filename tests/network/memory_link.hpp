#pragma once

#include <map>
#include <memory>
#include <vector>

#include "game/net/transport.hpp"
#include "road/math/random.hpp"

namespace hairpin::testing {

struct LinkQuality {
    double roundTrip = 0;    ///< seconds
    double jitter = 0;       ///< each packet is up to this much early or late, and so may overtake others
    double loss = 0;         ///< each way; a reliable packet is only delayed by it
    double duplication = 0;  ///< of unreliable packets
};

/// A server and its clients, joined by seeded links in place of sockets. It must outlive its transports.
class MemoryNetwork {
public:
    /// One direction of a link.
    struct Lane {
        double lastReliable = 0;
        std::size_t bytes = 0;  ///< with the headers that IP, UDP and ENet would add
        std::size_t largestUnreliable = 0;
    };
    struct Link {
        LinkQuality quality;
        bool cut = false;  ///< nothing gets through, and neither end is told
        bool closed = false;
        Lane up;
        Lane down;
    };

    explicit MemoryNetwork(std::uint64_t seed) : random_(seed) {}

    std::unique_ptr<net::Transport> listen();
    /// Clients are numbered from 0, in the order of these calls.
    std::unique_ptr<net::Transport> connect(const LinkQuality& quality);
    void advance(double seconds) { now_ += seconds; }
    Link& link(net::PeerId client) { return links_[client]; }

private:
    class End;
    static constexpr net::PeerId kServer = -1;

    void post(net::PeerId to, net::TransportEvent event, net::Delivery delivery);

    road::Random random_;
    double now_ = 0;
    std::vector<Link> links_;
    std::map<net::PeerId, std::multimap<double, net::TransportEvent>> inboxes_;
};

}  // namespace hairpin::testing
