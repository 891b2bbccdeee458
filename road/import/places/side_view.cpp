#include "road/import/places/side_view.hpp"

#include <algorithm>

namespace hairpin::road::places {
namespace {

using Cover = MapData::Cover;

/// Water is drawn out to the horizon, so a pond or a stream is left out.
constexpr double kNarrowestWater = 45;
constexpr double kNarrowestCover = 10;

struct Crossing {
    double out = 0;
    bool toRight = false;  ///< the look goes from the line's left to its right
};

/// Where a look crosses a feature's outlines, however far out.
void addCrossings(Vec2 from, Vec2 outwards, const NearbyFeature& feature, std::vector<Crossing>& crossings) {
    for (const std::vector<Vec2>& line : feature.outlines) {
        double before = cross(outwards, line.front() - from);
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double now = cross(outwards, line[i] - from);
            if ((before > 0) != (now > 0)) {
                const double out = dot(lerp(line[i - 1], line[i], before / (before - now)) - from, outwards);
                if (out > 0) crossings.push_back({out, now > 0});
            }
            before = now;
        }
    }
}

/// The start of the first stretch of a look that is inside for long enough.
std::optional<double> firstInside(std::vector<Crossing> crossings, bool insideAtFirst, double narrowest) {
    std::ranges::sort(crossings, {}, &Crossing::out);
    if (insideAtFirst) crossings.insert(crossings.begin(), Crossing{});
    for (std::size_t i = 0; i < crossings.size() && crossings[i].out < kSideViewReach; i += 2) {
        if (i + 1 == crossings.size() || crossings[i + 1].out - crossings[i].out >= narrowest) return crossings[i].out;
    }
    return std::nullopt;
}

void keepNearer(std::optional<double>& kept, std::optional<double> found) {
    if (found && (!kept || *found < *kept)) kept = found;
}

}  // namespace

SideView lookAside(Vec2 from, Vec2 outwards, const std::vector<const NearbyFeature*>& features) {
    const Vec2 to = from + outwards * kSideViewReach;
    SideView view;
    std::vector<Crossing> coast;
    for (const NearbyFeature* feature : features) {
        if (feature->most.x < std::min(from.x, to.x) || feature->least.x > std::max(from.x, to.x) ||
            feature->most.y < std::min(from.y, to.y) || feature->least.y > std::max(from.y, to.y))
            continue;
        std::vector<Crossing> crossings;
        addCrossings(from, outwards, *feature, feature->cover == Cover::Coast ? coast : crossings);
        if (feature->cover == Cover::Barrier) {
            for (const Crossing& crossing : crossings) keepNearer(view.barrier, crossing.out);
        } else if (feature->cover != Cover::Coast && feature->closed) {
            const bool water = feature->cover == Cover::Water;
            keepNearer(water                           ? view.water
                       : feature->cover == Cover::Wood ? view.wood
                                                       : view.field,
                       firstInside(crossings, crossings.size() % 2 == 1, water ? kNarrowestWater : kNarrowestCover));
        }
    }
    if (coast.empty()) return view;
    const std::optional<double> sea =
        firstInside(coast, !std::ranges::min(coast, {}, &Crossing::out).toRight, kNarrowestWater);
    keepNearer(view.water, sea);
    view.sea = sea && view.water == sea;
    return view;
}

}  // namespace hairpin::road::places
