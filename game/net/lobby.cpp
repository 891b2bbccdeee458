#include "game/net/lobby.hpp"

#include "road/text/strings.hpp"

namespace hairpin::net {

std::string cleanName(std::string_view name) {
    const std::string text = road::printable(name);
    const std::string_view whole = road::trimmed(text);
    const std::string_view clean = whole.substr(0, road::offsetAt(whole, {1, kMaxNameCharacters + 1}));
    return clean.empty() ? "Player" : std::string(road::trimmed(clean));
}

}  // namespace hairpin::net
