#include "game/net/lobby.hpp"

#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"

namespace hairpin::net {
namespace {

/// The upper control characters steer terminals, and the marks of direction reorder the text around them.
bool isInvisible(std::string_view character) {
    const auto within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    return within("\xC2\x80", "\xC2\x9F") || within("\xE2\x80\x8B", "\xE2\x80\x8F") ||
           within("\xE2\x80\xA8", "\xE2\x80\xAE") || within("\xE2\x81\xA0", "\xE2\x81\xAF") ||
           character == "\xEF\xBB\xBF";
}

}  // namespace

std::string cleanName(std::string_view name) {
    road::Diagnostics ignored;
    const std::string text = road::printable(road::decodeText(road::printable(name), ignored).value_or(""));
    std::string_view rest = road::trimmed(text);
    std::string clean;
    for (int kept = 0; !rest.empty() && kept < kMaxNameCharacters; ++kept) {
        std::size_t size = 1;
        while (size < rest.size() && !road::startsCharacter(rest[size])) ++size;
        clean += isInvisible(rest.substr(0, size)) ? "?" : rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return clean.empty() ? "Player" : std::string(road::trimmed(clean));
}

}  // namespace hairpin::net
