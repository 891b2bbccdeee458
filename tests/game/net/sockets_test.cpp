#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "game/net/sockets.hpp"
#include "tests/support/process.hpp"

namespace hairpin::net {
namespace {

class LoopbackSocket {
public:
    LoopbackSocket(const char* host, int port) : address_(addressOf(host, port)) {
        EXPECT_EQ(::bind(number_, reinterpret_cast<const sockaddr*>(&address_), sizeof address_), 0);
    }
    ~LoopbackSocket() { ::close(number_); }

    static sockaddr_in addressOf(const char* host, int port) {
        return {.sin_family = AF_INET,
                .sin_port = htons(static_cast<std::uint16_t>(port)),
                .sin_addr = {::inet_addr(host)}};
    }

    /// Sends what has come in on to `to`, from `exit`, and notes where it came from.
    void passOn(sockaddr_in& from, const LoopbackSocket& exit, const sockaddr_in& to) const {
        std::array<char, 2048> bytes{};
        socklen_t size = sizeof from;
        const ssize_t count =
            ::recvfrom(number_, bytes.data(), bytes.size(), MSG_DONTWAIT, reinterpret_cast<sockaddr*>(&from), &size);
        if (count > 0)
            ::sendto(exit.number_, bytes.data(), count, 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }

private:
    int number_ = ::socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in address_;
};

// A relay stands in for a server on 0.0.0.0, so that nothing listens beyond the loopback interface.
TEST(Sockets, AServerMayAnswerFromAnotherOfItsAddresses) {
    const Listener server = listenOn({.port = 0});
    const LoopbackSocket called("127.0.1.1", server.port);
    const LoopbackSocket answering("127.0.2.1", server.port);
    sockaddr_in serverAddress = LoopbackSocket::addressOf("127.0.0.1", server.port);
    sockaddr_in clientAddress{};
    const auto client = connectTo({"127.0.1.1", server.port});
    EXPECT_TRUE(testing::eventually([&] {
        called.passOn(clientAddress, answering, serverAddress);
        if (const auto event = server.transport->poll())
            server.transport->send(event->peer, "hello", Delivery::Reliable);
        answering.passOn(serverAddress, answering, clientAddress);
        return client->poll().value_or(TransportEvent()).bytes == "hello";
    }));
}

}  // namespace
}  // namespace hairpin::net
