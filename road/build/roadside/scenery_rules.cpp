#include "road/build/roadside/scenery_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hairpin::road {
namespace {

constexpr std::array kEverySide{-1.0, kOverhead, 1.0};
/// Automatic props keep this far from an authored one's solid part.
constexpr double kAuthoredClearance = 2;
/// Lets a row reach the end of its range although the distances are rounded.
constexpr double kRangeSlack = 1e-6;

bool concerns(const SceneryRule& rule, double side) {
    if (side == kOverhead) return rule.side == Side::Over;
    return rule.side == Side::Both || rule.side == (side < 0 ? Side::Left : Side::Right);
}

/// Objects in each of the rule's rows, the first at `from`. A row all round a loop doesn't repeat its first.
double rowLength(const SceneryRule& rule, const Road& road) {
    if (rule.action == SceneryAction::Clear || rule.kind.empty()) return 0;
    const Stretch stretch = stretchOf(rule.range, road);
    const double reach = stretch.to - stretch.from + kRangeSlack;
    return std::floor((road.closed ? std::min(reach, road.length() - kRangeSlack) : reach) / rule.every) + 1;
}

void placeAuthored(Verge& verge, const SceneryRule& rule, Prop prop, double side) {
    const double reach = std::min(rule.solid, kRunOff) + kAuthoredClearance;
    const Stretch around{prop.distance - reach, prop.distance + reach};
    if (side == kOverhead) {
        verge.span(prop, rule.solid);
        for (const double footSide : kBothSides) verge.reserve(around, footSide);
    } else {
        prop.radius = rule.solid;
        verge.stand(prop, side, rule.offset);
        if (rule.offset - reach < kRunOff) verge.reserve(around, side);
    }
}

void clearSide(const std::vector<SceneryRule>& rules, double side, Verge& verge) {
    const std::vector<int> clearing = lastRuleCovering(rules, verge.road(), [side](const SceneryRule& rule) {
        const bool onlySetsRun = rule.action == SceneryAction::Replace && rule.kind.empty() && rule.run;
        return rule.action != SceneryAction::Add && !onlySetsRun && concerns(rule, side);
    });
    for (int i = 0; i < verge.road().count(); ++i) {
        if (clearing[i] != kUncovered) verge.reserveSegment(i, side);
    }
}

}  // namespace

bool checkPropCount(const Track& track, const Road& road, Diagnostics& diagnostics) {
    double count = 0;
    for (const SceneryRule& rule : track.scenery) {
        count += rowLength(rule, road) * (rule.side == Side::Both ? 2 : 1);
        if (count <= kMaxAuthoredProps) continue;
        diagnostics.error(rule.source, fmt::format("with this rule the scenery comes to more than the limit of {} "
                                                   "objects; raise `every`, or shorten the range",
                                                   kMaxAuthoredProps));
        return false;
    }
    return true;
}

bool checkPropDensity(const Track& track, const Road& road, Diagnostics& diagnostics) {
    std::vector<const Prop*> authored;
    for (const Prop& prop : road.props) {
        if (prop.role == PropRole::Authored) authored.push_back(&prop);
    }
    const std::size_t count = authored.size();
    for (std::size_t first = 0; first < count && count > kMostCrowdedProps; ++first) {
        const std::size_t last = first + kMostCrowdedProps;
        if (last >= count && !road.closed) break;
        const double end = authored[last % count]->distance + (last >= count ? road.length() : 0);
        if (end - authored[first]->distance >= kCrowdedLength - kRangeSlack) continue;
        int rule = 0;
        for (std::size_t i = first; i <= last; ++i) rule = std::max(rule, authored[i % count]->index);
        diagnostics.error(track.scenery[rule].source,
                          fmt::format("with this rule the scenery at {:.0f} m comes to more than the limit of {} "
                                      "objects within {:g} m; raise `every`, or use fewer rules there",
                                      authored[first]->distance, kMostCrowdedProps, kCrowdedLength));
        return false;
    }
    return true;
}

void applySceneryRules(const std::vector<SceneryRule>& rules, Verge& verge) {
    if (rules.empty()) return;
    for (const double side : kEverySide) {
        clearSide(rules, side, verge);
        for (int index = 0; index < static_cast<int>(rules.size()); ++index) {
            const SceneryRule& rule = rules[index];
            if (!concerns(rule, side)) continue;
            const double from = verge.road().distanceOfWaypoint(rule.range.from);
            const int count = static_cast<int>(rowLength(rule, verge.road()));
            for (int i = 0; i < count; ++i) {
                const Prop prop{.distance = from + i * rule.every, .role = PropRole::Authored, .index = index};
                placeAuthored(verge, rule, prop, side);
            }
        }
    }
}

}  // namespace hairpin::road
