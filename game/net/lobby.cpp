#include "game/net/lobby.hpp"

#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::net {

std::string cleanName(std::string_view name) {
    road::Diagnostics ignored;
    const std::string text = road::printable(road::decodeText(name, ignored).value_or(std::string(name)));
    const std::string_view whole = road::trimmed(text);
    const std::string_view clean = whole.substr(0, road::offsetAt(whole, {1, kMaxNameCharacters + 1}));
    return clean.empty() ? "Player" : std::string(road::trimmed(clean));
}

}  // namespace hairpin::net
