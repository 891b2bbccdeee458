#include "game/editor/model/text/encoding.hpp"

#include <fmt/format.h>

#include "road/text/charset.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor::model {
namespace {

constexpr char kDosEndOfFile = '\x1A';
constexpr char32_t kFirstPairedCode = 0x10000;

}  // namespace

EncodedText::EncodedText(std::string_view bytes)
    : charset_(road::charsetOf(bytes)), text_(wide() ? road::toUtf8(bytes, charset_) : std::string(bytes)) {
    while (text_.starts_with(road::kByteOrderMark)) {
        prefix_ += road::kByteOrderMark;
        text_.erase(0, road::kByteOrderMark.size());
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
    unicode_ = road::isUtf8(text_);
}

std::string EncodedText::spell(std::string_view value) const {
    std::string utf8 = road::toUtf8(value);
    if (unicode_) return utf8;
    std::string ascii;
    for (std::string_view rest = utf8; !rest.empty();) {
        const auto code = static_cast<unsigned>(road::takeCharacter(rest));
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
    return wide() ? road::fromUtf8(whole, charset_) : whole;
}

}  // namespace hairpin::editor::model
