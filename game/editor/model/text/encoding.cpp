#include "game/editor/model/text/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/utf8.hpp"

namespace hairpin::editor::model {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr char kDosEndOfFile = '\x1A';
constexpr char32_t kFirstPairedCode = 0x10000;

/// Takes one character off well-formed UTF-8.
char32_t takeCode(std::string_view& utf8) {
    std::size_t length = 1;
    while (length < utf8.size() && !road::startsCharacter(utf8[length])) ++length;
    char32_t code = static_cast<unsigned char>(utf8[0]) & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) code = code << 6U | (static_cast<unsigned char>(utf8[i]) & 0x3FU);
    utf8.remove_prefix(length);
    return code;
}

/// Each unit by itself, so that surrogates survive whether or not they are paired.
std::string unitsAsUtf8(std::string_view bytes, std::size_t high) {
    const auto byteAt = [&](std::size_t at) -> char32_t { return static_cast<unsigned char>(bytes[at]); };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        road::appendUtf8(text, byteAt(at + high) << 8U | byteAt(at + 1 - high));
    }
    return text;
}

std::string asUtf16(std::string_view text, std::size_t high) {
    std::string bytes;
    const auto append = [&](char32_t unit) {
        bytes += static_cast<char>(high == 0 ? unit >> 8U : unit);
        bytes += static_cast<char>(high == 0 ? unit : unit >> 8U);
    };
    while (!text.empty()) {
        const char32_t code = takeCode(text);
        if (code >= kFirstPairedCode) append(0xD800 + ((code - kFirstPairedCode) >> 10U));
        append(code >= kFirstPairedCode ? 0xDC00 + (code & 0x3FFU) : code);
    }
    return bytes;
}

bool isUtf8(std::string text) {
    std::replace(text.begin(), text.end(), '\r', '\n');
    road::Diagnostics ignored;
    return road::decodeText(text, ignored) == text;
}

}  // namespace

EncodedText::EncodedText(std::string_view bytes)
    : utf16HighByte_(road::utf16HighByte(bytes)),
      text_(utf16HighByte_ ? unitsAsUtf8(bytes, *utf16HighByte_) : std::string(bytes)) {
    if (utf16HighByte_ && bytes.size() % 2 == 1) oddByte_ = bytes.back();
    while (text_.starts_with(kByteOrderMark)) {
        prefix_ += kByteOrderMark;
        text_.erase(0, kByteOrderMark.size());
    }
    if (text_.ends_with(kDosEndOfFile)) {
        suffix_ = kDosEndOfFile;
        text_.pop_back();
    }
    if (const std::size_t at = text_.find_first_of("\r\n"); at != std::string::npos) {
        newline_ = text_.compare(at, 2, "\r\n") == 0 ? "\r\n" : text_.substr(at, 1);
    }
    endsInNewline_ = text_.ends_with('\n') || text_.ends_with('\r');
    if (!endsInNewline_) text_ += newline_;
    unicode_ = utf16HighByte_ || isUtf8(text_);
}

std::string EncodedText::spell(std::string_view value) const {
    road::Diagnostics ignored;
    std::string utf8 = road::decodeText(value, ignored).value_or(std::string(value));
    if (unicode_) return utf8;
    std::string ascii;
    for (std::string_view rest = utf8; !rest.empty();) {
        const auto code = static_cast<unsigned>(takeCode(rest));
        if (code < 0x80) {
            ascii += static_cast<char>(code);
        } else {
            ascii += code < kFirstPairedCode ? fmt::format("\\u{:04X}", code) : fmt::format("\\U{:08X}", code);
        }
    }
    return ascii;
}

std::string EncodedText::bytesWith(std::string text) const {
    if (!endsInNewline_ && text.ends_with(newline_)) text.resize(text.size() - newline_.size());
    const std::string whole = prefix_ + text + suffix_;
    return utf16HighByte_ ? asUtf16(whole, *utf16HighByte_) + oddByte_ : whole;
}

}  // namespace hairpin::editor::model
