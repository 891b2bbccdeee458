#include "road/text/toml_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// The place where the parser gave up.
struct Stumble {
    std::string_view complaint;
    std::string_view before;  ///< the line up to that place
    std::string_view after;   ///< and from it on
    bool atEnd = false;       ///< of the file

    /// Only for what the line cannot show: what the lines above left open, and which keys they set.
    bool says(std::string_view words) const { return complaint.find(words) != std::string_view::npos; }
    char next() const { return after.empty() ? '\n' : after.front(); }
    std::string_view line() const { return {before.data(), before.size() + after.size()}; }
    /// The line from the start of the value that was being read.
    std::string_view value() const { return trimmed(line().substr(before.find_last_of("=,[]") + 1)); }
    bool follows(char c) const { return trimmed(before).ends_with(c); }
    bool inBraces() const { return before.rfind('{') + 1 > before.rfind('}') + 1; }
    bool inQuotes() const {
        const std::size_t first = before.find_first_of("\"'#");
        return first != std::string_view::npos && before[first] != '#' &&
               std::count(before.begin(), before.end(), before[first]) % 2 == 1;
    }
};

/// What word processors and web pages put in place of plain characters.
struct Lookalike {
    std::string_view text;
    std::string_view advice;
};

constexpr std::string_view kCurlyQuotes = "curly quotes, as a word processor types them; use straight ones: \"";
constexpr std::string_view kLongDash = "a typographic dash; use a plain minus sign: -";
constexpr std::string_view kOddSpace = "an invisible special space; retype the spaces on this line";
constexpr std::array<Lookalike, 13> kLookalikes{{{"“", kCurlyQuotes},
                                                 {"”", kCurlyQuotes},
                                                 {"„", kCurlyQuotes},
                                                 {"‘", kCurlyQuotes},
                                                 {"’", kCurlyQuotes},
                                                 {"«", kCurlyQuotes},
                                                 {"−", kLongDash},
                                                 {"–", kLongDash},
                                                 {"—", kLongDash},
                                                 {"\u00A0", kOddSpace},
                                                 {"\u202F", kOddSpace},
                                                 {"\u200B", kOddSpace},
                                                 {"\uFEFF", kOddSpace}}};

bool hasLeadingZero(std::string_view number) {
    if (number.starts_with('-')) number.remove_prefix(1);
    return number.size() > 1 && number[0] == '0' && isDigit(number[1]);
}

bool hasDecimalComma(const Stumble& at) {
    const auto endsInDigit = [](std::string_view text) { return !text.empty() && isDigit(text.back()); };
    // In an inline table, the decimals are taken for a key. In a list, they may have a leading zero.
    if (at.inBraces() || hasLeadingZero(at.value())) {
        const std::size_t comma = at.before.find_last_not_of("0123456789 ");
        return comma != std::string_view::npos && at.before[comma] == ',' && endsInDigit(at.before.substr(0, comma)) &&
               endsInDigit(trimmed(at.before));
    }
    return at.next() == ',' && endsInDigit(at.before) && at.after.size() > 1 && isDigit(at.after[1]);
}

/// A line of its own that sets a key, where a list's next entry should be.
bool isKeyInsideList(const Stumble& at) {
    const std::string_view start = trimmed(at.before);
    return !at.says("expected '='") && std::all_of(start.begin(), start.end(), isLetter) &&
           at.after.find('=') != std::string_view::npos && isLetter(trimmed(at.line()).front());
}

/// For a slip that has no advice of its own.
std::string parsersWords(const Stumble& at) {
    return fmt::format("this is not valid TOML ({}); retype it",
                       trimmed(at.complaint.substr(at.complaint.find(':') + 1)));
}

std::string adviceOnText(const Stumble& at) {
    if (at.after.empty()) return "the text has no closing quote; end it with the straight quote that it starts with";
    if (at.before.find('\\') != std::string_view::npos) return R"(a backslash in text starts an escape; write \\ or /)";
    return parsersWords(at);
}

std::string adviceOnValue(const Stumble& at) {
    const std::string_view value = trimmed(at.value().substr(0, at.value().find_first_of("#,}")));
    if (value.empty() && at.follows('=')) return "the value is missing; write it after the = on the same line";
    const bool inKey = at.before.find('=') == std::string_view::npos && at.after.find('=') != std::string_view::npos;
    if (value.empty() || inKey || at.before.find('#') != std::string_view::npos) return parsersWords(at);
    if (value.starts_with("true ") || value.starts_with("false ")) return parsersWords(at);
    const std::string lower = lowerCase(value);
    if (lower == "true" || lower == "false" || lower == "yes" || lower == "no") {
        return "this is not a value; write true or false, in lower case";
    }
    if (isLetter(value.front()) || static_cast<unsigned char>(value.front()) >= 0x80) {
        return "text needs quotes; put it between two \"";
    }
    if (value.front() == '(') return "round brackets don't make a list; use [ and ]";
    if (hasLeadingZero(value)) return "a number cannot start with 0; remove the leading zeros";
    if (value.find_first_of("0123456789+-.") != 0) return parsersWords(at);
    return "this is not a valid value; write a number like 12 or 0.5, with no unit, and put text in quotes";
}

std::string adviceOn(const Stumble& at) {
    for (const Lookalike& lookalike : kLookalikes) {
        if (at.after.starts_with(lookalike.text)) return std::string(lookalike.advice);
    }
    if (at.says("redefine")) return "this is given twice; remove one of the two";
    if (at.inQuotes()) return adviceOnText(at);
    if (at.atEnd && at.says("end-of-file")) {
        return "the file ends too soon; add the closing ], } or quotes, or check whether the file was cut off";
    }
    if (isKeyInsideList(at)) return "the list is not closed; add its ] before the next key";
    if (hasDecimalComma(at)) return "a decimal comma; write numbers with a point, like 12.5";
    if (at.follows(',') && at.next() == '}' && at.inBraces()) return "a comma before }; remove it";
    if ((at.follows(',') || at.follows('[')) && at.next() == ',') return "one comma too many; remove it";
    if (at.inBraces() && at.after.empty()) return "the } is missing; keep { ... } on one line";
    if (at.next() == ';') return "a semicolon; separate values with commas, and start comments with #";
    if (at.next() == '/') return "a stray /; start comments with #";
    if (at.says("expected comma")) return "a comma or a closing bracket is missing; put a comma between values";
    if (at.says("expected '='")) return "the = is missing; write key = value, with no spaces inside the key";
    if (at.says("table header")) return "this is not a [header]; if it belongs to a list, move it above that list's ]";
    return adviceOnValue(at);
}

/// The end of the last line above `lineStart` that holds more than a comment, less its own comment.
std::size_t endOfPreviousValue(std::string_view text, std::size_t lineStart) {
    while (lineStart > 0) {
        const std::size_t end = lineStart - 1;
        lineStart = text.substr(0, end).rfind('\n') + 1;
        const std::string_view line = text.substr(lineStart, end - lineStart);
        const std::size_t last = line.substr(0, line.find('#')).find_last_not_of(" \t\r");
        if (last != std::string_view::npos) return lineStart + last + 1;
    }
    return 0;
}

Stumble stumbleAt(std::string_view text, std::size_t offset, std::string_view complaint) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view rest = text.substr(offset);
    return {complaint, before.substr(before.rfind('\n') + 1), rest.substr(0, rest.find_first_of("\r\n")),
            trimmed(rest).empty()};
}

/// The line, or on a long one the part around the place.
std::string quoteLine(const Stumble& at) {
    constexpr std::size_t kLeadIn = 30;
    std::size_t start = at.before.size() - std::min(at.before.size(), kLeadIn);
    while (start > 0 && !startsCharacter(at.before[start])) --start;
    const std::string_view text = trimmed(at.line().substr(start));
    return text.empty() ? "" : excerpt(text) + ": ";
}

}  // namespace

void reportTomlSyntaxError(std::string_view utf8, SourcePosition position, std::string_view complaint,
                           Diagnostics& diagnostics) {
    std::size_t offset = offsetAt(utf8, position);
    Stumble at = stumbleAt(utf8, offset, complaint);
    const std::string advice = adviceOn(at);

    // The parser notices only on a later line that a list's entry or the list itself was left unfinished.
    const bool startsLine = trimmed(at.before).empty();
    if (startsLine && (at.says("expected comma") || at.atEnd) && at.next() != ';' && at.next() != '/') {
        offset = endOfPreviousValue(utf8, offset - at.before.size());
        at = stumbleAt(utf8, offset, complaint);
    }
    diagnostics.error(positionAt(utf8, offset), quoteLine(at) + advice);
}

}  // namespace hairpin::road
