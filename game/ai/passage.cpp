#include "game/ai/passage.hpp"

#include <algorithm>
#include <array>

namespace hairpin::ai {
namespace {

/// A driver takes the widest margin that leaves a gap.
constexpr std::array kClearances{0.6, 0.25, 0.05};
constexpr double kSharpestSwerve = 0.6;
/// When a gap can't be reached, the funnels are made steeper over this many segments.
constexpr int kSteepenedSegments = 40;
constexpr int kLooksAhead = 6;

road::Band onRoad(const road::Road& road, int segment) {
    const double reach = road.segment(segment).width / 2 - road::kCarHalfWidth / 2;
    return {-reach, reach};
}

road::Band betweenWalls(const road::Segment& segment) {
    const double reach = segment.width / 2 - road::kCarHalfWidth;
    return {-reach - segment.room(-1), reach + segment.room(1)};
}

bool covers(const road::Bands& bands, road::Band whole) {
    return std::any_of(bands.begin(), bands.end(),
                       [&](const road::Band& band) { return band.from <= whole.from && band.to >= whole.to; });
}

/// On the road if possible, and otherwise on the verge.
road::Bands gapsToTake(const road::Road& road, int segment) {
    // A fork's only solid thing stands between its branches, and the plan's line keeps clear of it.
    if (road.forkAt(segment * road.segmentLength) != nullptr) return {};
    const road::Band usual = onRoad(road, segment);
    if (covers(road::gapsAt(road, segment, usual, kClearances.front()), usual)) return {};
    for (const road::Band limits : {usual, betweenWalls(road.segment(segment))}) {
        for (const double clearance : kClearances) {
            if (road::Bands gaps = road::gapsAt(road, segment, limits, clearance); !gaps.empty()) return gaps;
        }
    }
    return {};
}

bool anythingNearRoad(const road::Road& road) {
    return std::any_of(road.props.begin(), road.props.end(), [&](const road::Prop& prop) {
        const double reach = prop.radius + road::kCarHalfWidth + kClearances.front();
        return prop.radius > 0 && prop.role != road::PropRole::Divider &&
               onRoad(road, road.indexAt(prop.distance)).miss(prop.offset) < reach;
    });
}

}  // namespace

Passage::Passage(const road::Road& road) : road_(&road) {
    if (!anythingNearRoad(road)) return;
    ways_.resize(road.segments.size());
    for (int segment = 0; segment < road.count(); ++segment) ways_[segment].gaps = gapsToTake(road, segment);
    // Twice round a loop, so that the first funnel reaches back over the start line.
    const int last = (road.closed ? 2 : 1) * road.count() - 1;
    for (int segment = last; segment >= 0; --segment) {
        if (leadUpToNext(segment) || way(segment).swerve >= kSharpestSwerve) continue;
        const double steeper = 2 * way(segment).swerve;
        const int redoFrom = std::min(segment + kSteepenedSegments, last);
        for (; segment <= redoFrom; ++segment) way(segment).swerve = std::max(way(segment).swerve, steeper);
    }
}

bool Passage::leadUpToNext(int segment) {
    Way& here = way(segment);
    road::Bands leading = road_->closed || segment + 1 < road_->count() ? way(segment + 1).open : road::Bands();
    const double reach = here.swerve * road_->segmentLength;
    for (road::Band& band : leading) band = {band.from - reach, band.to + reach};
    leading = road::united(std::move(leading));
    if (covers(leading, onRoad(*road_, segment))) leading.clear();
    if (leading.empty() || here.gaps.empty()) {
        here.open = leading.empty() ? here.gaps : leading;
        return true;
    }
    here.open = road::intersection(leading, here.gaps);
    if (!here.open.empty()) return true;
    here.open = here.gaps;
    return false;
}

std::optional<road::Band> Passage::openingAhead(const sim::Body& car, double metres) const {
    std::optional<road::Band> opening;
    for (int look = 0; look <= kLooksAhead && !ways_.empty(); ++look) {
        const road::Bands& open = way(road_->indexAt(car.distance + metres * look / kLooksAhead)).open;
        if (open.empty()) continue;
        const double from = opening ? std::clamp(car.offset, opening->from, opening->to) : car.offset;
        const road::Band nearest =
            *std::min_element(open.begin(), open.end(),
                              [=](const road::Band& a, const road::Band& b) { return a.miss(from) < b.miss(from); });
        const road::Band bounds = opening.value_or(nearest);
        opening = {std::clamp(nearest.from, bounds.from, bounds.to), std::clamp(nearest.to, bounds.from, bounds.to)};
    }
    return opening;
}

}  // namespace hairpin::ai
