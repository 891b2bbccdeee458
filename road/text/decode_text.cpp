#include <algorithm>
#include <array>

#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/utf8.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr char32_t kHighSurrogates = 0xD800;
constexpr char32_t kLowSurrogates = 0xDC00;
constexpr char32_t kAfterSurrogates = 0xE000;
constexpr char32_t kFirstPairedCode = 0x10000;
constexpr char32_t kLastCode = 0x10FFFF;
constexpr char32_t kReplacementCode = 0xFFFD;

/// Windows-1252's bytes 0x80 to 0x9F. The others equal their code points.
constexpr std::u32string_view kWindowsCodes = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(kWindowsCodes.size() == 0x20);

char32_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool isSurrogate(char32_t code) {
    return code >= kHighSurrogates && code < kAfterSurrogates;
}

std::size_t utf8Length(char32_t code) {
    if (code < 0x80) return 1;
    if (code < 0x800) return 2;
    return code < kFirstPairedCode ? 3 : 4;
}

/// The length of the valid UTF-8 character at the start, or 0.
std::size_t validUtf8Length(std::string_view bytes) {
    const char32_t lead = byteAt(bytes, 0);
    if (lead < 0x80) return 1;
    if (lead < 0xC0 || lead >= 0xF8) return 0;
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (bytes.size() < length) return 0;
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if (startsCharacter(bytes[i])) return 0;
        code = code << 6U | (byteAt(bytes, i) & 0x3FU);
    }
    return utf8Length(code) == length && code <= kLastCode && !isSurrogate(code) ? length : 0;
}

/// A UTF-8 file with a few stray bytes, as after a paste, keeps its UTF-8; only the strays are Windows-1252.
std::string fromEightBits(std::string_view bytes) {
    std::size_t sequences = 0;
    std::size_t strays = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t length = validUtf8Length(bytes.substr(at));
        if (length > 1) ++sequences;
        if (length == 0) ++strays;
        at += std::max(length, std::size_t{1});
    }
    if (strays == 0) return std::string(bytes);

    std::string text;
    for (std::size_t at = 0; at < bytes.size();) {
        if (const std::size_t length = sequences >= strays ? validUtf8Length(bytes.substr(at)) : 0) {
            text += bytes.substr(at, length);
            at += length;
        } else {
            const char32_t byte = byteAt(bytes, at++);
            appendUtf8(text, byte >= 0x80 && byte < 0xA0 ? kWindowsCodes[byte - 0x80] : byte);
        }
    }
    return text;
}

std::string fromUtf16(std::string_view bytes, std::size_t high) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return at + 1 < bytes.size() ? byteAt(bytes, at + high) << 8U | byteAt(bytes, at + 1 - high) : kReplacementCode;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        const char32_t next = unitAt(at + 2);
        if (isSurrogate(code) && code < kLowSurrogates && isSurrogate(next) && next >= kLowSurrogates) {
            code = kFirstPairedCode + ((code - kHighSurrogates) << 10U) + (next - kLowSurrogates);
            at += 2;
        }
        appendUtf8(text, isSurrogate(code) ? kReplacementCode : code);
    }
    return text;
}

bool looksBinary(std::string_view text) {
    constexpr std::ptrdiff_t kBytesPerControl = 32;
    const auto controls = std::count_if(text.begin(), text.end(), [](char c) {
        return static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n' && c != '\r';
    });
    return text.find('\0') != std::string_view::npos || controls > 1 + std::ssize(text) / kBytesPerControl;
}

void replaceLoneReturns(std::string& text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        if (text[at + 1] != '\n') text[at] = '\n';
    }
}

}  // namespace

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> kLeadBits{0x00, 0xC0, 0xE0, 0xF0};
    std::size_t following = utf8Length(code) - 1;
    text += static_cast<char>(kLeadBits[following] | code >> (6 * following));
    while (following-- > 0) text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3FU));
}

std::optional<std::size_t> utf16HighByte(std::string_view bytes) {
    if (bytes.starts_with("\xFE\xFF")) return 0;
    if (bytes.starts_with("\xFF\xFE")) return 1;
    constexpr std::size_t kSampleBytes = 4096;
    const std::string_view sample = bytes.substr(0, kSampleBytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    const std::size_t high = zeros[1] > zeros[0] ? 1 : 0;
    return zeros[high] > sample.size() / 4 ? std::optional(high) : std::nullopt;
}

std::optional<std::string> decodeText(std::string_view bytes, Diagnostics& diagnostics) {
    const std::optional<std::size_t> high = utf16HighByte(bytes);
    std::string text =
        high ? fromUtf16(bytes, *high) : fromEightBits(bytes.substr(bytes.starts_with(kByteOrderMark) ? 3 : 0));
    if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS
    if (looksBinary(text)) {
        diagnostics.error({}, bytes.starts_with("PK\x03\x04")
                                  ? "this is a binary archive or workbook, not text; unpack it, or export it as CSV"
                                  : "this is binary data, not text; save the file as plain text in UTF-8");
        return std::nullopt;
    }
    replaceLoneReturns(text);
    return text;
}

}  // namespace hairpin::road
