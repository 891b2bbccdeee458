#include "game/share/track_code.hpp"

#include <sodium.h>
#include <zlib.h>

#include <algorithm>

#include "road/text/strings.hpp"
#include "road/track/read_track.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::share {
namespace {

constexpr std::string_view kCodeName = "HAIRPIN";
constexpr std::string_view kCodeStart = "HAIRPIN1-";
constexpr std::string_view kCodeEnd = "-END";
constexpr std::size_t kMostCodedBytes = std::size_t{1} << 20U;
/// Not the URL kind, since chat programs take its underscores for emphasis.
constexpr int kAlphabet = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;

std::string encodeCode(const std::string& text) {
    const std::vector<Bytef> plain(text.begin(), text.end());
    uLongf size = compressBound(plain.size());
    std::vector<Bytef> deflated(size);
    if (compress2(deflated.data(), &size, plain.data(), plain.size(), Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    std::vector<char> letters(sodium_base64_encoded_len(size, kAlphabet));
    return sodium_bin2base64(letters.data(), letters.size(), deflated.data(), size, kAlphabet);
}

/// Nothing unless zlib's checksum holds.
std::optional<std::string> decodeCode(std::string_view letters) {
    std::vector<Bytef> deflated(letters.size() + 1);
    std::size_t length = 0;
    if (sodium_base642bin(deflated.data(), deflated.size(), letters.data(), letters.size(), "-", &length, nullptr,
                          kAlphabet) != 0) {
        return std::nullopt;
    }
    std::string text(kMostCodedBytes, '\0');
    uLongf size = text.size();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): zlib's bytes are unsigned
    if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, deflated.data(), length) != Z_OK) return std::nullopt;
    return text.substr(0, size);
}

/// Line breaks, marks of quotation and invisible spaces all go.
std::string codeCharactersOf(std::string_view text) {
    std::string kept;
    std::ranges::copy_if(text, std::back_inserter(kept), [](char c) {
        return road::isLetter(c) || road::isDigit(c) || c == '+' || c == '/' || c == '-';
    });
    return kept;
}

std::string whyNoCode(std::string_view text) {
    if (const std::size_t name = text.find(kCodeName); name != std::string_view::npos) {
        const std::string_view version = text.substr(name + kCodeName.size(), 2);
        if (version.ends_with('-') && version[0] > '1' && road::isDigit(version[0]))
            return "this code is from a newer version of Hairpin; update the game";
    }
    if (text.find(kCodeEnd) != std::string_view::npos)
        return "this code's start is cut off; copy all of it, from HAIRPIN1 to END";
    return "this is not a track code; copy one, from HAIRPIN1 to END";
}

}  // namespace

bool hasOwnArt(const road::Track& track) {
    const auto namesFile = [](const auto& part) { return part.theme.ends_with(".toml"); };
    return namesFile(track) || std::ranges::any_of(track.sections, namesFile);
}

std::string tomlWithoutLap(road::Track track) {
    track.authorLap.clear();
    return road::trackToToml(track);
}

std::optional<std::string> trackCode(const road::Track& track, road::Diagnostics& diagnostics) {
    const std::string toml = tomlWithoutLap(track);
    if (!hasOwnArt(track) && toml.size() <= kMostCodedBytes)
        return std::string(kCodeStart).append(encodeCode(toml)).append(kCodeEnd);
    diagnostics.error({}, hasOwnArt(track) ? "a code can't hold this track's own theme; share it as a pack"
                                           : "this track is too big for a code; share it as a pack");
    return std::nullopt;
}

std::optional<road::Track> readTrackCode(std::string_view text, road::Diagnostics& diagnostics) {
    const auto refuse = [&](std::string cause) {
        diagnostics.error({}, std::move(cause));
        return std::nullopt;
    };
    const std::string plain = codeCharactersOf(text);
    const std::size_t first = plain.find(kCodeStart);
    if (first == std::string::npos) return refuse(whyNoCode(plain));
    const std::size_t end = plain.find(kCodeEnd, first + kCodeStart.size());
    if (end == std::string::npos) return refuse("this code is cut off; copy all of it, from HAIRPIN1 to END");
    // A mail's subject may hold the beginning of the code too.
    const std::size_t start = plain.rfind(kCodeStart, end - kCodeStart.size()) + kCodeStart.size();
    const std::optional<std::string> toml = decodeCode(std::string_view(plain).substr(start, end - start));
    if (!toml) return refuse("part of this code is missing or changed; ask for it again");
    std::optional<road::Track> track = road::parseTrack(*toml, "track.toml", diagnostics);
    if (track && hasOwnArt(*track)) return refuse("this code names a theme file that it can't hold; ask for a pack");
    return track;
}

}  // namespace hairpin::share
