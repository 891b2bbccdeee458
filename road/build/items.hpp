#pragma once

#include "road/build/road.hpp"

namespace hairpin::road {

inline constexpr double kLongestItem = 10;
inline constexpr double kRampHeight = 1.2;

/// False, with an error, if there are too many.
bool placeItems(const Track& track, Road& road, Diagnostics& diagnostics);

/// Calls `visit(index, distance)` for each item whose middle is in a stretch, with its distance on that lap.
template <typename Visit>
void forEachItemBetween(const Road& road, double from, double to, Visit visit) {
    if (road.items.empty()) return;
    for (double lap = from - road.wrap(from); lap < to; lap += road.length()) {
        auto item = std::partition_point(road.items.begin(), road.items.end(),
                                         [=](const Item& each) { return lap + each.distance < from; });
        for (; item != road.items.end() && lap + item->distance < to; ++item)
            visit(static_cast<int>(item - road.items.begin()), lap + item->distance);
        if (!road.closed) break;
    }
}

}  // namespace hairpin::road
