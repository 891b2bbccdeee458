#include "tests/network/memory_link.hpp"

#include <algorithm>

namespace hairpin::testing {

using net::Delivery;
using net::PeerId;
using net::TransportEvent;

class MemoryNetwork::End : public net::Transport {
public:
    End(MemoryNetwork& network, PeerId self) : network_(network), self_(self) {}
    End(const End&) = delete;
    End& operator=(const End&) = delete;
    ~End() override {
        if (self_ != kServer) End::close(self_);
    }

    std::optional<TransportEvent> poll() override {
        auto& inbox = network_.inboxes_[self_];
        if (inbox.empty() || inbox.begin()->first > network_.now_) return std::nullopt;
        return std::move(inbox.extract(inbox.begin()).mapped());
    }
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override {
        network_.post(otherEnd(peer), {TransportEvent::Kind::Received, peer, std::string(bytes)}, delivery);
    }
    void close(PeerId peer) override {
        network_.post(otherEnd(peer), {TransportEvent::Kind::Disconnected, peer}, Delivery::Reliable);
        network_.links_[peer].closed = true;
    }
    void flush() override {}

private:
    /// Both ends know a link by the client's number.
    PeerId otherEnd(PeerId link) const { return self_ == kServer ? link : kServer; }

    MemoryNetwork& network_;
    PeerId self_;
};

std::unique_ptr<net::Transport> MemoryNetwork::listen() {
    return std::make_unique<End>(*this, kServer);
}

std::unique_ptr<net::Transport> MemoryNetwork::connect(const LinkQuality& quality) {
    const auto client = static_cast<PeerId>(links_.size());
    links_.push_back({quality});
    for (const PeerId end : {kServer, client}) post(end, {TransportEvent::Kind::Connected, client}, Delivery::Reliable);
    return std::make_unique<End>(*this, client);
}

void MemoryNetwork::post(PeerId to, TransportEvent event, Delivery delivery) {
    constexpr std::size_t kHeaderBytes = 20 + 8 + 12;
    constexpr double kResendPause = 0.05;
    Link& link = links_[event.peer];
    if (link.cut || link.closed) return;
    Lane& lane = to == kServer ? link.up : link.down;
    lane.bytes += event.bytes.size() + kHeaderBytes;
    const LinkQuality& quality = link.quality;
    const auto arrival = [&] {
        return now_ + std::max(0.0, quality.roundTrip / 2 + random_.between(-quality.jitter, quality.jitter));
    };

    if (delivery == Delivery::Reliable) {
        double time = arrival();
        while (random_.chance(quality.loss)) time += quality.roundTrip + kResendPause;
        lane.lastReliable = std::max(lane.lastReliable, time);
        inboxes_[to].emplace(lane.lastReliable, std::move(event));
        return;
    }
    lane.largestUnreliable = std::max(lane.largestUnreliable, event.bytes.size());
    if (random_.chance(quality.loss)) return;
    if (random_.chance(quality.duplication)) inboxes_[to].emplace(arrival(), event);
    inboxes_[to].emplace(arrival(), std::move(event));
}

}  // namespace hairpin::testing
