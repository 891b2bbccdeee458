#include "road/build/items.hpp"

#include <fmt/format.h>

#include <array>

#include "road/build/ideal_line.hpp"
#include "road/build/stretch.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kMostItems = 100'000;
constexpr std::size_t kMostCrowded = 100;
constexpr double kCrowdingReach = 50;

/// Metres along and across, in the order of ItemKind.
constexpr std::array<Vec2, kItemNames.size()> kItemSizes{
    {{kLongestItem, 6}, {8, 4}, {6, 3.6}, {10, 4.4}, {2, 3}, {1.6, 1.6}}};

struct RuledItem {
    Item item;
    SourcePosition source;
};

Item itemAt(double distance, const ItemRule& rule, const Road& road, const std::vector<float>& line) {
    const Vec2 size = kItemSizes[static_cast<std::size_t>(rule.kind)];
    const bool onLine = rule.kind == ItemKind::Token && !rule.offset;
    return {road.wrap(distance), onLine ? line[road.wrapIndex(road.indexAt(distance))] : rule.offset.value_or(0),
            size.x / 2, std::min(rule.width.value_or(size.y), road.widthAt(distance)) / 2, rule.kind};
}

bool checkCrowding(const std::vector<RuledItem>& items, Diagnostics& diagnostics) {
    for (std::size_t i = kMostCrowded; i < items.size(); ++i) {
        if (items[i].item.distance - items[i - kMostCrowded].item.distance >= kCrowdingReach) continue;
        diagnostics.error(items[i].source, fmt::format("over the limit of {} items within {} m of road; use fewer here",
                                                       kMostCrowded, kCrowdingReach));
        return false;
    }
    return true;
}

}  // namespace

bool placeItems(const Track& track, Road& road, Diagnostics& diagnostics) {
    if (track.items.empty()) return true;
    const std::vector<float> line = drivenLine(road);
    std::vector<RuledItem> items;
    for (const ItemRule& rule : track.items) {
        const Stretch stretch = stretchOf(rule.range, road);
        // A row right round a loop would otherwise end on its own first item.
        const double length = std::min(stretch.to - stretch.from, road.length() - (road.closed ? rule.every / 2 : 0));
        const auto count = static_cast<std::size_t>(std::max(0.0, length) / rule.every) + 1;
        if (items.size() + count > kMostItems) {
            diagnostics.error(rule.source,
                              fmt::format("over the limit of {} items; use fewer, or a larger 'every'", kMostItems));
            return false;
        }
        bool onRoad = true;
        for (std::size_t i = 0; i < count; ++i) {
            const Item item = itemAt(stretch.from + static_cast<double>(i) * rule.every, rule, road, line);
            onRoad = onRoad && std::abs(item.offset) <= road.widthAt(item.distance) / 2;
            items.push_back({item, rule.source});
        }
        if (!onRoad) {
            diagnostics.warning(
                rule.source,
                fmt::format("offset = {:g} is beside the road; an item's is in metres right of the centreline",
                            rule.offset.value_or(0)));
        }
    }
    std::stable_sort(items.begin(), items.end(),
                     [](const RuledItem& a, const RuledItem& b) { return a.item.distance < b.item.distance; });
    for (const RuledItem& each : items) road.items.push_back(each.item);
    return checkCrowding(items, diagnostics);
}

}  // namespace hairpin::road
