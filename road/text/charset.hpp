#pragma once

#include <string>
#include <string_view>

/// Bytes to text and back, by ICU. A charset is one of ICU's names.
namespace hairpin::road {

inline constexpr std::string_view kByteOrderMark = "\uFEFF";

/// Of a whole file: a form of Unicode, or else windows-1252.
std::string charsetOf(std::string_view bytes);

bool isUtf8(std::string_view bytes);
/// Always valid: what is malformed becomes U+FFFD. A byte order mark is kept. Empty for an unknown charset.
std::string toUtf8(std::string_view bytes, const std::string& charset = "UTF-8");
std::string toUtf8(std::u32string_view characters);
std::string fromUtf8(std::string_view utf8, const std::string& charset);

}  // namespace hairpin::road
