#include <chrono>

#include "game/net/server.hpp"

namespace hairpin::net {

void runInRealTime(const std::function<bool(double seconds)>& update) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kRest(3);
    for (Clock::time_point last = Clock::now();;) {
        const Clock::time_point now = Clock::now();
        if (!update(std::chrono::duration<double>(now - last).count())) return;
        last = now;
        std::this_thread::sleep_for(kRest);
    }
}

BackgroundServer::BackgroundServer(std::unique_ptr<Transport> transport, std::shared_ptr<const content::Level> level,
                                   ServerOptions options) {
    auto server = std::make_unique<Server>(std::move(transport), std::move(level), std::move(options));
    thread_ = std::thread([this, server = std::move(server)] {
        runInRealTime([&](double seconds) {
            server->update(seconds);
            return running_.load();
        });
    });
}

BackgroundServer::~BackgroundServer() {
    running_ = false;
    thread_.join();
}

}  // namespace hairpin::net
