#pragma once

#include <span>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

/// Small pieces of text handling. None of them depends on the locale.
namespace hairpin::road {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// ASCII only.
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// Lowers ASCII letters only.
std::string lowerCase(std::string_view text);
/// Without white space at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string joined(std::span<const std::string_view> parts, std::string_view separator);
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Removes the first character from `utf8`, which must not be empty. A malformed one reads as U+FFFD.
char32_t takeCharacter(std::string_view& utf8);

/// Control characters steer terminals, marks of direction reorder the text around them, and XML forbids the rest.
bool isInvisible(char32_t character);

/// The filter for all text that comes from a user: valid UTF-8, with a space for each tab and a ? for each other
/// invisible character.
std::string printable(std::string_view text);
/// For a message: in quotes, and cut short if it is long.
std::string excerpt(std::string_view text);
/// For a message: 100000 as "100,000", 0.5 as "0.5".
std::string readableNumber(double number);

SourcePosition positionAt(std::string_view utf8, std::size_t offset);
/// The inverse of positionAt. A position past the end of its line, or of the text, gives that end.
std::size_t offsetAt(std::string_view utf8, SourcePosition position);

}  // namespace hairpin::road
