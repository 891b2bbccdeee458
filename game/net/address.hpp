#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hairpin::net {

inline constexpr int kDefaultPort = 27415;
inline constexpr int kHighestPort = 65535;
inline constexpr std::string_view kLoopback = "127.0.0.1";
inline constexpr std::string_view kEveryInterface = "0.0.0.0";

struct Address {
    std::string host{kLoopback};  ///< an IPv4 address, or a name
    int port = kDefaultPort;

    std::string text() const { return host + ':' + std::to_string(port); }
};

/// Reads HOST or HOST:PORT. Nothing if it is neither.
std::optional<Address> parseAddress(std::string_view text);

}  // namespace hairpin::net
