#include "road/text/nearest_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestName = 64;
constexpr std::size_t kLettersPerSlip = 3;

/// The fewest letters to add, drop, change or swap with a neighbour (optimal string alignment).
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names) {
    if (typed.size() > kLongestName) return std::nullopt;
    const std::string lower = lowerCase(typed);
    std::optional<std::string_view> nearest;
    std::size_t fewestSlips = kLongestName;
    for (const std::string_view name : names) {
        const std::size_t slips = editDistance(lower, lowerCase(name));
        const bool close = slips <= std::max(lower.size(), name.size()) / kLettersPerSlip;
        const bool sameStart = std::min(lower.size(), name.size()) >= kLettersPerSlip &&
                               (name.starts_with(lower) || lower.starts_with(name));
        if ((close || sameStart) && slips < fewestSlips) {
            fewestSlips = slips;
            nearest = name;
        }
    }
    return nearest;
}

std::string suggestName(std::string_view typed, std::span<const std::string_view> names) {
    if (const auto nearest = nearestName(typed, names)) return fmt::format("did you mean '{}'?", *nearest);
    if (names.empty()) return "remove it";
    return "use one of " + joined(names, ", ");
}

}  // namespace hairpin::road
