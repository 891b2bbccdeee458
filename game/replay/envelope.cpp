#include "game/replay/envelope.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <new>

#include "game/replay/bytes.hpp"

namespace hairpin::replay {
namespace {

constexpr std::size_t kChecksumBytes = 4;
constexpr std::size_t kMaxBodyBytes = std::size_t{64} << 20U;
/// Deflate can do no better.
constexpr std::size_t kBestCompression = 1032;

const Bytef* zlibBytes(std::string_view bytes) {
    return static_cast<const Bytef*>(static_cast<const void*>(bytes.data()));
}

Bytef* zlibBuffer(std::string& bytes) {
    return static_cast<Bytef*>(static_cast<void*>(bytes.data()));
}

std::uint32_t checksumOf(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, zlibBytes(bytes), bytes.size()));
}

bool checksumHolds(std::string_view bytes) {
    if (bytes.size() < kSignature.size() + kChecksumBytes) return false;
    ByteReader in(bytes);
    const std::uint32_t actual = checksumOf(in.raw(bytes.size() - kChecksumBytes));
    return in.u32() == actual;
}

std::optional<std::string> inflated(std::string_view packed, std::size_t size) {
    if (size > kMaxBodyBytes || size > packed.size() * kBestCompression) return std::nullopt;
    std::string body(size, '\0');
    uLongf written = size;
    const int result = uncompress(zlibBuffer(body), &written, zlibBytes(packed), packed.size());
    return result == Z_OK && written == size ? std::optional(std::move(body)) : std::nullopt;
}

}  // namespace

std::string seal(std::string_view body, int format) {
    uLongf packedSize = compressBound(body.size());
    std::string packed(packedSize, '\0');
    // With that much room, only a lack of memory can stop it.
    if (compress(zlibBuffer(packed), &packedSize, zlibBytes(body), body.size()) != Z_OK) throw std::bad_alloc();
    packed.resize(packedSize);

    ByteWriter out;
    out.raw(kSignature);
    out.u16(static_cast<std::uint16_t>(format));
    out.u32(static_cast<std::uint32_t>(body.size()));
    out.u32(static_cast<std::uint32_t>(packed.size()));
    out.raw(packed);
    out.u32(checksumOf(out.bytes()));
    return out.bytes();
}

bool isFromNewerRelease(std::string_view bytes) {
    ByteReader in(bytes);
    return in.raw(kSignature.size()) == kSignature && in.u16() > kReplayFormat && checksumHolds(bytes);
}

void reportDamage(std::string_view how, road::Diagnostics& diagnostics) {
    diagnostics.error({}, fmt::format("this replay is damaged: {}; use another copy of it", how));
}

std::optional<Unsealed> unseal(std::string_view bytes, road::Diagnostics& diagnostics, int newest) {
    if (!kSignature.starts_with(bytes.substr(0, kSignature.size()))) {
        diagnostics.error({}, "this is not a Hairpin replay; `hairpin play TRACK --record FILE` makes one");
        return std::nullopt;
    }
    ByteReader in(bytes);
    in.raw(kSignature.size());
    const int format = in.u16();
    if (format > newest && checksumHolds(bytes)) {
        diagnostics.error(
            {}, fmt::format("this replay is in format {}, and this release reads up to {}; update Hairpin", format,
                            newest));
        return std::nullopt;
    }
    const std::size_t bodySize = in.u32();
    const std::string_view packed = in.raw(in.u32());
    in.raw(kChecksumBytes);
    if (!in.ok()) {
        reportDamage("it is cut short", diagnostics);
    } else if (in.remaining() > 0 || !checksumHolds(bytes)) {
        reportDamage("its checksum doesn't match", diagnostics);
    } else if (format < 1) {
        reportDamage("its format number is unknown", diagnostics);
    } else if (std::optional<std::string> body = inflated(packed, bodySize)) {
        return Unsealed{format, std::move(*body)};
    } else {
        reportDamage("it doesn't unpack to its stated size, of at most 64 MiB", diagnostics);
    }
    return std::nullopt;
}

}  // namespace hairpin::replay
