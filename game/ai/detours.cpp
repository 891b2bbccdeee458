#include "game/ai/detours.hpp"

#include <optional>

#include "road/build/ideal_line.hpp"
#include "road/build/items.hpp"
#include "road/check/gaps.hpp"

namespace hairpin::ai {
namespace {

using road::ItemKind;

/// Metres: moving over, being in place before the item, and going back to the line after it.
constexpr double kMovingOver = 70;
constexpr double kInPlace = 35;
constexpr double kGoingBack = 30;
/// Hazards this close together along the road are passed as one.
constexpr double kOneHazard = 16;
constexpr double kHazardClearance = 0.5;
constexpr double kWellOnto = 1.4;

bool isHazard(ItemKind kind) {
    return kind == ItemKind::Oil || kind == ItemKind::Puddle || kind == ItemKind::Cones;
}

/// The place nearest the line that misses every hazard around one; nothing if there is none.
std::optional<double> wayRound(const road::Road& road, const road::Item& item, double line) {
    road::Bands taken;
    forEachItemBetween(road, item.distance - kOneHazard, item.distance + kOneHazard, [&](int index, double) {
        const road::Item& other = road.items[index];
        const double reach = other.halfWidth + road::kCarHalfWidth + kHazardClearance;
        if (isHazard(other.kind)) taken.push_back({other.offset - reach, other.offset + reach});
    });
    std::ranges::sort(taken, {}, &road::Band::from);
    for (const road::Band band : road::united(std::move(taken))) {
        if (band.miss(line) > 0) continue;
        const double edge = usableHalfWidth(road, item.distance);
        const bool left = band.from >= -edge;
        const bool right = band.to <= edge;
        if (!left && !right) return std::nullopt;
        return left && (!right || line - band.from < band.to - line) ? band.from : band.to;
    }
    return line;
}

std::optional<double> placeFor(const road::Road& road, const road::Item& item, double line) {
    if (item.kind == ItemKind::Token || std::abs(item.offset) > road.widthAt(item.distance) / 2) return std::nullopt;
    if (isHazard(item.kind)) return wayRound(road, item, line);
    const double leeway = std::max(0.0, item.halfWidth - kWellOnto);
    return std::clamp(line, item.offset - leeway, item.offset + leeway);
}

}  // namespace

std::vector<Detour> planDetours(const road::Road& road, const std::vector<float>& line) {
    if (road.items.empty()) return {};
    std::vector<Detour> detours(line.size());
    // From the last to the first, so that the item that comes sooner has the last word.
    for (auto item = road.items.rbegin(); item != road.items.rend(); ++item) {
        const std::optional<double> place = placeFor(road, *item, line[road.wrapIndex(road.indexAt(item->distance))]);
        if (!place) continue;
        const double from = item->distance - kInPlace;
        const double to = item->distance + item->halfLength;
        for (int index = road.indexAt(from - kMovingOver); index < road.indexAt(to + kGoingBack); ++index) {
            if (!road.closed && road.wrapIndex(index) != index) continue;
            Detour& detour = detours[road.wrapIndex(index)];
            const double at = index * road.segmentLength;
            if (at > to && detour.weight == 1) break;
            const double weight =
                std::min(road::ramp(at, from - kMovingOver, from), road::ramp(at, to + kGoingBack, to));
            const double total = weight + (1 - weight) * detour.weight;
            const bool forPad = item->kind == ItemKind::BoostPad && (detour.weight == 0 || detour.forPad);
            if (total > 0)
                detour = {static_cast<float>(road::mix<double>(detour.offset, *place, weight / total)),
                          static_cast<float>(total), forPad};
        }
    }
    return detours;
}

}  // namespace hairpin::ai
