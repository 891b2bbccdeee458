#include "game/net/address.hpp"

#include <algorithm>
#include <charconv>

#include "road/text/strings.hpp"

namespace hairpin::net {

std::optional<Address> parseAddress(std::string_view text) {
    constexpr std::size_t kLongestHost = 253;
    text = road::trimmed(text);
    const std::size_t colon = text.find(':');
    const std::string_view host = text.substr(0, colon);
    const auto allowed = [](char c) { return road::isLetter(c) || road::isDigit(c) || c == '.' || c == '-'; };
    if (host.empty() || host.size() > kLongestHost || !std::all_of(host.begin(), host.end(), allowed)) return {};

    Address address{std::string(host)};
    if (colon == std::string_view::npos) return address;
    const std::string_view port = text.substr(colon + 1);
    const auto [end, error] = std::from_chars(port.begin(), port.end(), address.port);
    if (error != std::errc() || end != port.end() || address.port < 1 || address.port > kHighestPort) return {};
    return address;
}

}  // namespace hairpin::net
