#include "game/replay/lap_claim.hpp"

#include <sodium/utils.h>

#include <limits>

#include "game/replay/config_codec.hpp"
#include "game/replay/envelope.hpp"
#include "game/replay/input_codec.hpp"

namespace hairpin::replay {
namespace {

constexpr int kClaimAlphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

/// Empty if it is too long, or is not base64.
std::string bytesOfClaim(std::string_view text) {
    if (text.size() > kMaxClaimCharacters) return {};
    std::vector<unsigned char> bytes(text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), " \t\r\n", &size, nullptr,
                          kClaimAlphabet) != 0) {
        return {};
    }
    return {bytes.data(), bytes.data() + size};
}

}  // namespace

std::string encodeClaim(const LapClaim& claim) {
    ByteWriter out;
    out.integer(claim.rulesVersion);
    out.u64(claim.roadHash);
    out.u64(claim.mark);
    writeConfig(out, claim.config);
    out.flag(claim.start.has_value());
    if (claim.start) out.real(*claim.start);
    out.integer(claim.lap);
    out.real(claim.seconds);
    out.integer(claim.ticks);
    writeInputs(out, claim.inputs);

    const std::string sealed = seal(out.bytes(), kReplayFormat);
    const std::vector<unsigned char> bytes(sealed.begin(), sealed.end());
    std::vector<char> text(sodium_base64_encoded_len(bytes.size(), kClaimAlphabet));
    return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), kClaimAlphabet);
}

std::optional<LapClaim> decodeClaim(std::string_view text) {
    road::Diagnostics ignored;
    const std::optional<Unsealed> file = unseal(bytesOfClaim(text), ignored);
    if (!file) return std::nullopt;
    ByteReader in(file->body);
    LapClaim claim;
    claim.rulesVersion = in.integer("the version of the rules", 1, std::numeric_limits<int>::max());
    claim.roadHash = in.u64();
    claim.mark = in.u64();
    claim.config = readConfig(in, kFormats.at(file->format - 1));
    if (in.flag("the mark of a start on the road")) claim.start = in.real("the start", {0, road::kMaxRoadLength});
    claim.lap = in.integer("the lap", 0, claim.config.laps - 1);
    claim.seconds = in.real("the lap's time", {0, kMaxTicks * sim::kTickSeconds});
    claim.ticks = in.integer("the number of ticks", 1, kMaxTicks);
    claim.inputs = readInputs(in, claim.ticks);
    return in.ok() && in.remaining() == 0 ? std::optional(std::move(claim)) : std::nullopt;
}

bool isClaimFromNewerRelease(std::string_view text) {
    const std::optional<LapClaim> claim = decodeClaim(text);
    return claim ? claim->rulesVersion > sim::kRulesVersion : isFromNewerRelease(bytesOfClaim(text));
}

}  // namespace hairpin::replay
