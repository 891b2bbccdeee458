#pragma once

#include <span>
#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// A part of the road in metres. `to` is never less than `from`: through a loop's start line it exceeds the length.
struct Stretch {
    double from = 0;
    double to = 0;
};

/// Reports everything that is placed beyond the road. True if nothing is.
bool checkPlaces(const Track& track, const Road& road, Diagnostics& diagnostics);

Stretch stretchOf(WaypointRange range, const Road& road);

inline constexpr int kUncovered = -1;

/// For each segment, the index of the last stretch that covers its middle, or kUncovered. Overlaps cost no time.
std::vector<int> lastCovering(std::span<const Stretch> stretches, const Road& road);

/// The same for sections or scenery rules, counting only those that `applies` accepts.
template <typename Rule, typename Predicate>
std::vector<int> lastRuleCovering(const std::vector<Rule>& rules, const Road& road, Predicate applies) {
    std::vector<Stretch> stretches;
    stretches.reserve(rules.size());
    for (const Rule& rule : rules) stretches.push_back(applies(rule) ? stretchOf(rule.range, road) : Stretch{});
    return lastCovering(stretches, road);
}

}  // namespace hairpin::road
