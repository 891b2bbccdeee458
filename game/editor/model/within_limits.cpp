#include "game/editor/model/within_limits.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "road/track/toml_parts.hpp"

namespace hairpin::editor::model {
namespace {

class Holder {
public:
    bool allFinite() const { return allFinite_; }

    template <typename Number>
    void operator()(Number& value, road::Range range) {
        allFinite_ = allFinite_ && std::isfinite(value);
        value = static_cast<Number>(std::clamp<double>(value, range.min, range.max));
    }
    template <typename Number>
    void operator()(std::optional<Number>& value, road::Range range) {
        if (value) (*this)(*value, range);
    }
    void operator()(road::WaypointRange& range) {
        (*this)(range.from, road::kWaypointRange);
        (*this)(range.to, road::kWaypointRange);
    }

private:
    bool allFinite_ = true;
};

void holdShape(road::Track& track, Holder& hold) {
    for (road::Waypoint& point : track.points) {
        hold(point.position.x, road::kCoordinateRange);
        hold(point.position.y, road::kCoordinateRange);
        hold(point.height, road::kCoordinateRange);
        hold(point.width, road::kWidthRange);
    }
    for (road::Bend& bend : track.bends) {
        for (double* metres : {&bend.enter, &bend.hold, &bend.leave}) hold(*metres, road::kBendLengthRange);
        hold(bend.radius, road::kCoordinateRange);
        hold(bend.rise, road::kCoordinateRange);
        hold(bend.width, road::kWidthRange);
    }
}

void holdPlacements(road::Track& track, Holder& hold) {
    for (road::Checkpoint& checkpoint : track.checkpoints) hold(checkpoint.at, road::kWaypointRange);
    for (road::Prompt& prompt : track.prompts) hold(prompt.at, road::kWaypointRange);
    for (road::Section& section : track.sections) {
        hold(section.range);
        hold(section.lanes, road::kLanesRange);
    }
    for (road::SceneryRule& rule : track.scenery) {
        hold(rule.range);
        hold(rule.every, road::kEveryRange);
        hold(rule.offset, road::kOffsetRange);
        hold(rule.scale, road::kScaleRange);
        hold(rule.solid, road::kSolidRange);
    }
}

}  // namespace

bool holdWithinLimits(road::Track& track) {
    Holder hold;
    hold(track.laps, {1, track.closed ? road::kMaxLaps : 1.0});
    hold(track.width, road::kWidthRange);
    hold(track.lanes, road::kLanesRange);
    hold(track.ease, {0, road::kMaxEase});
    hold(track.seed, {0, std::numeric_limits<int>::max()});
    hold(track.traffic, {0, road::kMaxTraffic});
    holdShape(track, hold);
    holdPlacements(track, hold);
    return hold.allFinite() && track.points.size() + track.bends.size() <= road::kMaxPoints &&
           std::max({track.checkpoints.size(), track.sections.size(), track.scenery.size()}) <= road::kMaxPlacements;
}

}  // namespace hairpin::editor::model
