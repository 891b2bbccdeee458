#include "road/import/geo/pauses.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/import/projection.hpp"

namespace hairpin::road {

void Pauses::warnOfGap(const PointLine& line, std::string_view howToPart, Diagnostics& diagnostics) const {
    constexpr double kNotableGap = 200;
    std::vector<std::pair<double, SourcePosition>> gaps;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Waypoint& fix = line.points[i];
        if (!resumed_.contains({fix.source.line, fix.source.column})) continue;
        const Vec2 before = line.points[i - 1].position;
        const double gap = groundDistance(before, fix.position);
        const bool missingFix = before == Vec2{} || fix.position == Vec2{};
        if (gap >= kNotableGap && !missingFix) gaps.emplace_back(gap, fix.source);
    }
    if (gaps.empty() || diagnostics.hasErrors()) return;
    const auto [metres, source] = std::ranges::max(gaps, {}, [](const auto& gap) { return gap.first; });
    diagnostics.warning(
        source,
        fmt::format(
            "this segment starts {:.0f} m from the end of the last{}, and the road crosses the gap; to part them, {}",
            metres, gaps.size() > 1 ? fmt::format(" (the widest of {} gaps)", gaps.size()) : "", howToPart));
}

}  // namespace hairpin::road
