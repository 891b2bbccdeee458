#include "road/text/strings.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace hairpin::road {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 6> kSpaces{" ", "\t", "\r", "\n", "\u00A0", "\u202F"};
    const auto isPlain = [](char c) { return c > ' ' && c <= '~'; };
    for (std::size_t before = 0; before != text.size() && !text.empty();) {
        if (isPlain(text.front()) && isPlain(text.back())) break;
        before = text.size();
        for (const std::string_view space : kSpaces) {
            while (text.starts_with(space)) text.remove_prefix(space.size());
            while (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string joined(std::span<const std::string_view> parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) text.append(i > 0 ? separator : "").append(parts[i]);
    return text;
}

char32_t takeCharacter(std::string_view& utf8) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
    std::size_t taken = 0;
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(bytes, taken, utf8.size(), character);
    utf8.remove_prefix(taken);
    return static_cast<char32_t>(character);
}

bool isInvisible(char32_t character) {
    constexpr std::array<std::pair<char32_t, char32_t>, 8> kRanges{{{0, 0x1F},
                                                                    {0x7F, 0x9F},
                                                                    {0x61C, 0x61C},
                                                                    {0x200B, 0x200F},
                                                                    {0x2028, 0x202E},
                                                                    {0x2060, 0x206F},
                                                                    {0xFEFF, 0xFEFF},
                                                                    {0xFFFE, 0xFFFF}}};
    return std::any_of(kRanges.begin(), kRanges.end(),
                       [=](auto range) { return character >= range.first && character <= range.second; });
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char* start = text.data();
        const char32_t character = takeCharacter(text);
        if (character == kReplacementCharacter) {
            safe += "\uFFFD";
        } else if (isInvisible(character)) {
            safe += character == '\t' ? ' ' : '?';
        } else {
            safe.append(start, text.data());
        }
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongestExcerpt = 48;
    if (text.size() <= kLongestExcerpt) return fmt::format("'{}'", text);
    std::size_t end = kLongestExcerpt;
    while (end > 0 && !startsCharacter(text[end])) --end;
    return fmt::format("'{}...'", text.substr(0, end));
}

std::string readableNumber(double number) {
    constexpr double kSmallestGrouped = 10'000;
    constexpr double kLargestGrouped = 1e15;
    std::string text = fmt::format("{}", number);
    if (std::abs(number) >= kSmallestGrouped && std::abs(number) < kLargestGrouped && number == std::floor(number)) {
        const std::size_t firstDigit = number < 0 ? 1 : 0;
        for (std::size_t end = text.size(); end > firstDigit + 3; end -= 3) text.insert(end - 3, 1, ',');
    }
    return text;
}

SourcePosition positionAt(std::string_view utf8, std::size_t offset) {
    const std::string_view before = utf8.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
            1 + static_cast<int>(std::count_if(line.begin(), line.end(), startsCharacter))};
}

std::size_t offsetAt(std::string_view utf8, SourcePosition position) {
    std::size_t offset = 0;
    for (int line = 1; line < position.line; ++line) {
        offset = utf8.find('\n', offset);
        if (offset == std::string_view::npos) return utf8.size();
        ++offset;
    }
    for (int column = 1; column < position.column && offset < utf8.size() && utf8[offset] != '\n'; ++column) {
        ++offset;
        while (offset < utf8.size() && !startsCharacter(utf8[offset])) ++offset;
    }
    return offset;
}

}  // namespace hairpin::road
