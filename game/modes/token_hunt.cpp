#include "game/modes/token_hunt.hpp"

#include <algorithm>
#include <numbers>
#include "road/build/ideal_line.hpp"
#include "road/math/trigonometry.hpp"

namespace hairpin::modes {
namespace {

constexpr double kTrailSpacing = 210;
constexpr int kTrailTokens = 9;
constexpr double kTokenSpacing = 16;
constexpr double kTokenRadius = 0.8;
/// In a bend tighter than the first radius a trail keeps to the ideal line, and beyond the second it swings freely.
constexpr road::Range kSwingingRadius{130, 420};
constexpr double kWidestSwing = 4.2;

}  // namespace

void layTokenTrails(road::Road& road) {
    std::erase_if(road.items, [](const road::Item& item) { return item.kind == road::ItemKind::Token; });
    const std::vector<float> line = road::drivenLine(road);
    const auto trails = std::max(1, static_cast<int>(road.length() / kTrailSpacing));
    for (int trail = 0; trail < trails; ++trail) {
        const double start = (trail + 0.25) * road.length() / trails;
        double sharpest = 0;
        for (int token = -2; token < kTrailTokens + 2; ++token)
            sharpest = std::max(sharpest, std::abs(road.curvatureAt(start + token * kTokenSpacing)));
        const double freedom = road::ramp(sharpest, 1 / kSwingingRadius.min, 1 / kSwingingRadius.max);
        for (int token = 0; token < kTrailTokens && start + token * kTokenSpacing < road.length(); ++token) {
            const double distance = start + token * kTokenSpacing;
            // Down one side, down the other, and across each way, in turn.
            const double across = road::cosine(std::numbers::pi * token / (kTrailTokens - 1));
            const double swing = (trail % 2 == 0 ? 1 : -1) * (trail % 4 < 2 ? 1 : across);
            const double reach = std::min(road::usableHalfWidth(road, distance) - 1, kWidestSwing);
            road.items.push_back({distance, road::mix<double>(line[road.indexAt(distance)], swing * reach, freedom),
                                  kTokenRadius, kTokenRadius, road::ItemKind::Token});
        }
    }
    std::ranges::stable_sort(road.items, {}, &road::Item::distance);
}

void TokenHuntRules::score(Tally& tally, const sim::Race& /*before*/, const sim::Race& race, int index) const {
    tally.points = race.carSlots[index].tokens;
}

}  // namespace hairpin::modes
