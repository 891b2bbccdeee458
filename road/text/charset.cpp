#include "road/text/charset.hpp"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <cstdint>

namespace hairpin::road {
namespace {

std::int32_t icuLength(std::string_view bytes) {
    return static_cast<std::int32_t>(bytes.size());
}

}  // namespace

std::string charsetOf(std::string_view bytes) {
    // The detector goes by words, of which a track has few. It can take valid UTF-8 for Latin-1, and Windows-1252
    // for Latin-2, so it is only asked to recognise Unicode.
    if (bytes.starts_with(kByteOrderMark) || (bytes.find('\0') == std::string_view::npos && isUtf8(bytes))) {
        return "UTF-8";
    }
    constexpr std::size_t kSampleBytes = 65536;
    constexpr int kChanceConfidence = 20;  // of 100; random bytes can score this much
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), icuLength(bytes.substr(0, kSampleBytes)), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const bool sure = match != nullptr && ucsdet_getConfidence(match, &status) > kChanceConfidence;
    const std::string name = sure ? ucsdet_getName(match, &status) : "";
    return name.starts_with("UTF-") ? name : "windows-1252";
}

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), icuLength(bytes), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::string toUtf8(std::string_view bytes, const std::string& charset) {
    std::string utf8;
    icu::UnicodeString(bytes.data(), icuLength(bytes), charset.c_str()).toUTF8String(utf8);
    return utf8;
}

std::string toUtf8(std::u32string_view characters) {
    icu::UnicodeString text;
    for (const char32_t character : characters) text.append(static_cast<UChar32>(character));
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

std::string fromUtf8(std::string_view utf8, const std::string& charset) {
    const icu::UnicodeString text = icu::UnicodeString::fromUTF8(utf8);
    std::string bytes(text.extract(0, text.length(), nullptr, 0, charset.c_str()), '\0');
    text.extract(0, text.length(), bytes.data(), icuLength(bytes), charset.c_str());
    return bytes;
}

}  // namespace hairpin::road
