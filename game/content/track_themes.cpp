#include "game/content/track_themes.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace hairpin::content {
namespace {

constexpr double kPastTheEnd = std::numeric_limits<double>::infinity();

double lastWaypointOf(const road::Track& track) {
    if (!track.bends.empty()) return static_cast<double>(track.bends.size());
    return static_cast<double>(track.points.size()) - (track.closed ? 0 : 1);
}

/// Calls `visit(from, to)` for a range, or for each side of the start line if it runs through that.
template <typename Visit>
void forEachPartOf(road::WaypointRange range, double last, Visit visit) {
    const auto part = [&](double from, double to) {
        if (from < std::min(to, last)) visit(from, to < last ? to : kPastTheEnd);
    };
    part(range.from, range.to < range.from ? last : range.to);
    if (range.to < range.from) part(0, range.to);
}

}  // namespace

std::vector<ThemeUse> themesOf(const road::Track& track) {
    std::vector<ThemeUse> themes{{track.theme, track.themeSource}};
    std::map<std::string_view, std::size_t> numbers{{track.theme, 0}};
    std::map<double, std::size_t> starts{{0, 0}, {kPastTheEnd, 0}};
    for (const road::Section& section : track.sections) {
        if (section.theme.empty()) continue;
        const std::size_t number = numbers.try_emplace(section.theme, themes.size()).first->second;
        if (number == themes.size()) themes.push_back({section.theme, section.source});
        forEachPartOf(section.range, lastWaypointOf(track), [&](double from, double to) {
            const auto end = starts.try_emplace(to, std::prev(starts.upper_bound(to))->second).first;
            starts.erase(starts.lower_bound(from), end);
            starts[from] = number;
        });
    }
    for (auto start = starts.begin(); start->first != kPastTheEnd; ++start)
        themes[start->second].stretches.push_back({start->first, std::next(start)->first});
    return themes;
}

bool isUsedIn(const ThemeUse& theme, road::WaypointRange range, const road::Track& track) {
    const double last = lastWaypointOf(track);
    const auto nextFrom = [&](double place) {
        const auto next = std::ranges::upper_bound(theme.stretches, place, {}, &road::WaypointRange::to);
        return next != theme.stretches.end() ? next->from : kPastTheEnd;
    };
    const double first = track.closed && range.from >= last ? 0 : range.from;
    bool used = nextFrom(first) <= first;
    forEachPartOf(range, last, [&](double from, double to) { used = used || nextFrom(from) < to; });
    return used;
}

road::Track trackNaming(const ThemeUse& theme, const road::Track& track) {
    return {.name = track.name,
            .theme = theme.name,
            .themeSource = theme.source,
            .time = track.time,
            .weather = track.weather};
}

}  // namespace hairpin::content
