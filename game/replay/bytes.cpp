#include "game/replay/bytes.hpp"

#include <bit>
#include <limits>

namespace hairpin::replay {
namespace {

constexpr unsigned kGroupBits = 7;
constexpr std::uint64_t kMoreFollows = 1U << kGroupBits;
/// Five groups hold any int.
constexpr unsigned kMostIntegerBits = 5 * kGroupBits;

}  // namespace

void ByteWriter::fixed(std::uint64_t value, unsigned size) {
    for (unsigned i = 0; i < size; ++i) bytes_ += static_cast<char>(value >> (8 * i));
}

void ByteWriter::integer(std::int64_t value) {
    // 0, -1, 1, -2 ... become 0, 1, 2, 3 ..., so that small numbers of either sign are short.
    const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
    std::uint64_t folded = value < 0 ? ~doubled : doubled;
    for (; folded >= kMoreFollows; folded >>= kGroupBits) fixed(folded | kMoreFollows, 1);
    fixed(folded, 1);
}

void ByteWriter::real(double value) {
    u64(std::bit_cast<std::uint64_t>(value));
}

void ByteWriter::text(std::string_view value) {
    count(value.size());
    raw(value);
}

void ByteReader::fail(std::string problem) {
    if (ok()) problem_ = std::move(problem);
    rest_ = {};
}

void ByteReader::failRange(std::string_view what) {
    if (ok()) fail(std::string(what) + " is out of range");
}

std::string_view ByteReader::raw(std::size_t size) {
    if (size > rest_.size()) {
        fail("it ends early");
        return {};
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

std::uint64_t ByteReader::fixed(unsigned size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const char byte : raw(size)) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

bool ByteReader::flag(std::string_view what) {
    const std::uint8_t value = u8();
    if (value > 1) failRange(what);
    return value == 1;
}

int ByteReader::integer(std::string_view what, int least, int most) {
    std::uint64_t folded = 0;
    for (unsigned shift = 0; shift < kMostIntegerBits; shift += kGroupBits) {
        const std::uint64_t group = u8();
        folded |= (group % kMoreFollows) << shift;
        if (group >= kMoreFollows) continue;
        const auto value = static_cast<std::int64_t>(folded % 2 == 0 ? folded / 2 : ~(folded / 2));
        if (ok() && value >= least && value <= most) return static_cast<int>(value);
        break;
    }
    failRange(what);
    return least;
}

std::size_t ByteReader::count(std::string_view what, std::size_t most) {
    const auto value = static_cast<std::size_t>(integer(what, 0, std::numeric_limits<int>::max()));
    if (value > most || value > remaining()) failRange(what);
    return ok() ? value : 0;
}

double ByteReader::real(std::string_view what, road::Range range) {
    const auto value = std::bit_cast<double>(u64());
    if (ok() && value >= range.min && value <= range.max) return value;
    failRange(what);
    return range.min;
}

}  // namespace hairpin::replay
