#include "road/build/stretch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string_view>

namespace hairpin::road {
namespace {

class PlaceChecker {
public:
    PlaceChecker(const Track& track, const Road& road, Diagnostics& diagnostics)
        : unit_(track.bends.empty() ? "point" : "bend"),
          last_(static_cast<double>(road.waypointDistances.size() - 1)),
          closed_(road.closed),
          diagnostics_(&diagnostics) {}

    bool passed() const { return passed_; }

    bool place(std::string_view key, double waypoint, SourcePosition source) {
        if (waypoint >= 0 && waypoint <= last_) return true;
        fail(source, fmt::format("{} = {:g} is beyond the last {}; places count {}s from 0, so use 0 to {:g}", key,
                                 waypoint, unit_, unit_, last_));
        return false;
    }

    void range(WaypointRange range, SourcePosition source) {
        if (!place(range.from == range.to ? "at" : "from", range.from, source) || !place("to", range.to, source))
            return;
        if (closed_ || range.from <= range.to) return;
        fail(source, fmt::format("to = {:g} comes before from = {:g}, which only a loop allows; swap them", range.to,
                                 range.from));
    }

private:
    void fail(SourcePosition source, std::string message) {
        diagnostics_->error(source, std::move(message));
        passed_ = false;
    }

    std::string_view unit_;
    double last_;
    bool closed_;
    Diagnostics* diagnostics_;
    bool passed_ = true;
};

/// Hands out each segment once, skipping those already taken by way of a disjoint-set forest.
class FreeSegments {
public:
    explicit FreeSegments(int count) : next_(count + 1) { std::iota(next_.begin(), next_.end(), 0); }

    void take(int from, int to, int owner, std::vector<int>& owners) {
        for (int i = firstFree(from); i < to; i = firstFree(i)) {
            owners[i] = owner;
            next_[i] = i + 1;
        }
    }

private:
    int firstFree(int index) {
        while (next_[index] != index) index = next_[index] = next_[next_[index]];
        return index;
    }

    std::vector<int> next_;
};

}  // namespace

bool checkPlaces(const Track& track, const Road& road, Diagnostics& diagnostics) {
    PlaceChecker check(track, road, diagnostics);
    for (const Section& section : track.sections) check.range(section.range, section.source);
    for (const SceneryRule& rule : track.scenery) check.range(rule.range, rule.source);
    for (const ItemRule& rule : track.items) check.range(rule.range, rule.source);
    for (const Area& area : track.areas) check.range(area.range, area.source);
    for (const PlaceName& name : track.names) check.place("at", name.at, name.source);
    for (const LandSurvey& survey : track.land) check.place("at", survey.at, survey.source);
    for (const Building& building : track.buildings) check.place("at", building.at, building.source);
    for (const Checkpoint& checkpoint : track.checkpoints) check.place("at", checkpoint.at, checkpoint.source);
    return check.passed();
}

Stretch stretchOf(WaypointRange range, const Road& road) {
    const double nextLap = range.to < range.from ? road.length() : 0;
    return {road.distanceOfWaypoint(range.from), road.distanceOfWaypoint(range.to) + nextLap};
}

std::vector<int> lastCovering(std::span<const Stretch> stretches, const Road& road) {
    const int count = road.count();
    std::vector<int> owners(count, kUncovered);
    FreeSegments segments(count);
    for (int i = static_cast<int>(stretches.size()) - 1; i >= 0; --i) {
        const int from = road.indexAt(stretches[i].from + road.segmentLength / 2);
        const int to = road.indexAt(stretches[i].to + road.segmentLength / 2);
        segments.take(std::min(from, count), std::min(to, count), i, owners);
        segments.take(0, std::min(to - count, count), i, owners);
    }
    return owners;
}

}  // namespace hairpin::road
