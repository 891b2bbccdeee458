#include "road/text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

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

std::string printable(std::string_view text) {
    std::string safe(text);
    std::replace(safe.begin(), safe.end(), '\t', ' ');
    std::replace_if(
        safe.begin(), safe.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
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
