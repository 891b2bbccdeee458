#include "road/import/csv/csv_number.hpp"

#include <array>
#include <charconv>
#include <string>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestNumber = 100;
constexpr std::size_t kDigitsPerGroup = 3;
constexpr std::string_view kDigits = "0123456789";

constexpr Unit kDegree{1, true};
constexpr Unit kFoot{0.3048};
constexpr auto kUnits = std::to_array<std::pair<std::string_view, Unit>>({{"m", {}},
                                                                          {"metre", {}},
                                                                          {"metres", {}},
                                                                          {"meter", {}},
                                                                          {"meters", {}},
                                                                          {"km", {1000}},
                                                                          {"cm", {0.01}},
                                                                          {"mm", {0.001}},
                                                                          {"ft", kFoot},
                                                                          {"foot", kFoot},
                                                                          {"feet", kFoot},
                                                                          {"yd", {0.9144}},
                                                                          {"yards", {0.9144}},
                                                                          {"mi", {1609.344}},
                                                                          {"miles", {1609.344}},
                                                                          {"°", kDegree},
                                                                          {"deg", kDegree},
                                                                          {"degree", kDegree},
                                                                          {"degrees", kDegree}});

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view takeDigits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && isDigit(text[count])) ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

bool skipGroupMark(std::string_view& text, char decimalMark) {
    return skip(text, decimalMark == '.' ? "," : ".") || skip(text, " ") || skip(text, "'") || skip(text, "’") ||
           skip(text, "\u00A0") || skip(text, "\u202F");
}

std::optional<double> parseWithMark(std::string_view text, char decimalMark) {
    const bool negative = skip(text, "-") || skip(text, "−") || skip(text, "–");
    if (!negative) skip(text, "+");

    std::string plain(takeDigits(text));
    const bool mayBeGrouped = !plain.empty() && plain.size() <= kDigitsPerGroup && plain.front() != '0';
    while (mayBeGrouped && skipGroupMark(text, decimalMark)) {
        const std::string_view group = takeDigits(text);
        if (group.size() != kDigitsPerGroup) return std::nullopt;
        plain += group;
    }
    if (skip(text, {&decimalMark, 1})) plain.append(1, '.').append(takeDigits(text));
    if (plain.empty() || !(text.empty() || text.front() == 'e' || text.front() == 'E')) return std::nullopt;
    plain += text;

    double value = 0;
    const char* end = plain.data() + plain.size();
    const auto result = std::from_chars(plain.data(), end, value);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return negative ? -value : value;
}

/// Spreadsheets keep a number as text by writing '12 or ="12".
std::string_view withoutTextMarks(std::string_view cell) {
    if (cell.ends_with('"') && cell.size() > 3 && skip(cell, "=\"")) cell.remove_suffix(1);
    if (skip(cell, "'") && cell.ends_with('\'')) cell.remove_suffix(1);
    return cell;
}

}  // namespace

std::optional<Unit> unitNamed(std::string_view word) {
    for (const auto& [name, unit] : kUnits) {
        if (name == word) return unit;
    }
    return std::nullopt;
}

CsvNumber parseCsvNumber(std::string_view cell) {
    CsvNumber number;
    if (cell.size() > kLongestNumber) return number;
    cell = withoutTextMarks(cell);
    const std::size_t afterDigits = cell.find_last_of(kDigits) + 1;
    if (afterDigits == 0) return number;
    if (afterDigits < cell.size()) number.unit = unitNamed(lowerCase(trimmed(cell.substr(afterDigits))));
    if (number.unit) cell = cell.substr(0, afterDigits);
    if (cell.ends_with(',')) return number;  // a delimiter, not a decimal mark
    number.withPoint = parseWithMark(cell, '.');
    number.withComma = parseWithMark(cell, ',');
    return number;
}

}  // namespace hairpin::road
