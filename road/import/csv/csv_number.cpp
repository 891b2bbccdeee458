#include "road/import/csv/csv_number.hpp"

#include <charconv>
#include <numbers>

#include "road/import/csv/csv_rows.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestNumber = 100;
constexpr std::size_t kDigitsPerGroup = 3;

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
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

}  // namespace

std::optional<Unit> unitNamed(std::string_view word) {
    if (isAmong(word, "m metre metres meter meters")) return Unit{};
    if (isAmong(word, "km kilometres kilometers")) return Unit{1000};
    if (isAmong(word, "cm")) return Unit{0.01};
    if (isAmong(word, "mm")) return Unit{0.001};
    if (isAmong(word, "ft foot feet")) return Unit{0.3048};
    if (isAmong(word, "yd yards")) return Unit{0.9144};
    if (isAmong(word, "mi miles")) return Unit{1609.344};
    if (isAmong(word, "° °n °e deg degree degrees")) return Unit{1, true};
    if (isAmong(word, "°s °w")) return Unit{-1, true};
    if (isAmong(word, "rad radians")) return Unit{180 / std::numbers::pi, true};
    if (isAmong(word, "semicircles")) return Unit{180 / 0x1p31, true};  // Garmin's
    return std::nullopt;
}

char hemisphereNamed(std::string_view word) {
    return isAmong(word, "n s e w north south east west") ? lowerCase(word).front() : '\0';
}

CsvNumber parseCsvNumber(std::string_view cell) {
    CsvNumber number;
    if (cell.size() > kLongestNumber || std::ranges::none_of(cell, isDigit)) return number;
    // Spreadsheets keep a number as text by writing '12 or ="12".
    if (cell.ends_with('"') && cell.size() > 3 && skip(cell, "=\"")) cell.remove_suffix(1);
    if (skip(cell, "'") && cell.ends_with('\'')) cell.remove_suffix(1);
    number.hemisphere = hemisphereNamed(cell.substr(0, 1));
    if (number.hemisphere != 0) cell = trimmed(cell.substr(1));
    if (const std::size_t afterDigits = cell.find_last_of("0123456789") + 1; afterDigits < cell.size()) {
        std::string_view suffix = trimmed(cell.substr(afterDigits));
        const bool degreeSign = skip(suffix, "°");
        number.unit = unitNamed(degreeSign && suffix.empty() ? "°" : suffix);
        const char hemisphere = hemisphereNamed(trimmed(suffix));
        if (hemisphere != 0) number.hemisphere = hemisphere;
        if (number.unit || hemisphere != 0) cell = cell.substr(0, afterDigits);
    }
    if (cell.ends_with(',')) return number;  // a delimiter, not a decimal mark
    number.withPoint = parseWithMark(cell, '.');
    number.withComma = parseWithMark(cell, ',');
    return number;
}

}  // namespace hairpin::road
