#include "road/check/faults.hpp"

#include <fmt/format.h>

#include <map>

#include "road/check/crossings.hpp"
#include "road/check/gaps.hpp"

namespace hairpin::road {
namespace {

constexpr int kMostWarningsOfAKind = 10;
/// So that no message calls 5.0 m too tight, or 20% too steep.
constexpr double kRadiusRounding = 0.05;
constexpr double kSlopeRounding = 0.005;

/// Under half the width, the inner edge would run backwards.
double leastRadius(double width) {
    return std::max(kLeastDrivableRadius, width / 2);
}

/// One fault for each unbroken stretch in which `excess(index)` is positive, where it is greatest.
template <typename Excess, typename Measure>
void addWorstPlaces(FaultKind kind, const Road& road, Excess excess, Measure measure, std::vector<Fault>& faults) {
    // Start after a stretch that runs through a loop's start line, so that it is found whole.
    int first = 0;
    while (road.closed && first < road.count() && excess(first) > 0) ++first;
    const std::size_t most = faults.size() + kMostFaultsOfAKind;
    double worst = 0;
    for (int i = first; i < first + road.count(); ++i) {
        const double here = excess(i);
        if (here <= 0) worst = 0;
        if (here <= worst) continue;
        if (worst == 0 && faults.size() == most) return;
        if (worst == 0) faults.emplace_back();
        worst = here;
        faults.back() = {.kind = kind, .distance = road.wrap((i + 0.5) * road.segmentLength), .measure = measure(i)};
    }
}

void addTightBends(const Road& road, std::vector<Fault>& faults) {
    const auto excess = [&](int i) {
        return std::abs(road.curvature(i)) * (leastRadius(road.segment(i).width) - kRadiusRounding) - 1;
    };
    const auto radius = [&](int i) { return 1 / std::abs(road.curvature(i)); };
    addWorstPlaces(FaultKind::TightBend, road, excess, radius, faults);
}

void addSteepSlopes(const Road& road, std::vector<Fault>& faults) {
    const auto slope = [&](int i) { return (road.height(i + 1) - road.height(i)) / road.segmentLength; };
    const auto excess = [&](int i) { return std::abs(slope(i)) - kSteepestSlope - kSlopeRounding; };
    addWorstPlaces(FaultKind::SteepSlope, road, excess, slope, faults);
}

int waypointAt(const Track& track, const Road& road, double distance) {
    const std::vector<double>& distances = road.waypointDistances;
    const auto before = std::upper_bound(distances.begin(), distances.end() - 1, distance) - distances.begin() - 1;
    const bool nearerNext = track.bends.empty() && distances[before + 1] - distance < distance - distances[before];
    return static_cast<int>(nearerNext ? (before + 1) % std::ssize(track.points) : before);
}

std::string describeTightBend(const Fault& fault, const Track& track, const Road& road) {
    const double width = road.segmentAt(fault.distance).width;
    const bool undrivable = fault.measure < kLeastDrivableRadius - kRadiusRounding;
    const std::string cause = fmt::format("has a radius of {:.1f} m, too tight {}", fault.measure,
                                          undrivable ? "to drive" : fmt::format("for a road {:.3g} m wide", width));
    const char* const narrow = undrivable ? "" : ", or narrow the road";
    if (!track.bends.empty()) {
        return fmt::format("bend {} {}; make it {:.3g} m or more{}", fault.waypoint, cause, leastRadius(width), narrow);
    }
    return fmt::format("the bend at point {} {}; spread the points around it, or raise `ease`{}", fault.waypoint, cause,
                       narrow);
}

SourcePosition sourceOf(const Fault& fault, const Track& track) {
    if (fault.sceneryRule) return track.scenery[*fault.sceneryRule].source;
    return track.bends.empty() ? track.points[fault.waypoint].source : track.bends[fault.waypoint].source;
}

}  // namespace

std::vector<Fault> findFaults(const Track& track, const Road& road) {
    // A loop of bends has its map bent to make the ends meet, so the author has no say in where that crosses.
    const bool trueMap = track.bends.empty() || !road.closed;
    std::vector<Fault> faults = trueMap ? findCrossings(road) : std::vector<Fault>{};
    addTightBends(road, faults);
    addSteepSlopes(road, faults);
    for (const Prop& prop : findBlockages(road, kMostFaultsOfAKind)) {
        faults.push_back({.kind = FaultKind::Blockage, .distance = prop.distance});
        if (prop.role == PropRole::Authored) faults.back().sceneryRule = prop.index;
    }
    for (Fault& fault : faults) {
        fault.waypoint = waypointAt(track, road, fault.distance);
        if (fault.kind == FaultKind::Crossing) fault.otherWaypoint = waypointAt(track, road, fault.otherDistance);
    }
    std::stable_sort(faults.begin(), faults.end(),
                     [](const Fault& a, const Fault& b) { return a.distance < b.distance; });
    return faults;
}

std::string describeFault(const Fault& fault, const Track& track, const Road& road) {
    if (fault.kind == FaultKind::TightBend) return describeTightBend(fault, track, road);
    const char* const place = track.bends.empty() ? "near point" : "in bend";
    if (fault.kind == FaultKind::Blockage) {
        return fmt::format(
            "solid scenery {} {} leaves no gap on the road wide enough for a car, which needs {:g} m; raise its "
            "`offset`, or lower its `solid`",
            place, fault.waypoint, 2 * kCarHalfWidth);
    }
    if (fault.kind == FaultKind::SteepSlope) {
        return fmt::format("the road {} at {:.0f}% {} {}, and over {:.0f}% is too steep; {}",
                           fault.measure > 0 ? "climbs" : "falls", 100 * std::abs(fault.measure), place, fault.waypoint,
                           100 * kSteepestSlope,
                           track.bends.empty() ? "bring the heights around it closer, or spread the points"
                                               : "give it less `rise`, or more length");
    }
    return fmt::format(
        "the road {0} {1} crosses or overlaps the road {0} {2} at about the same height; unless that is meant, move "
        "them apart, or raise one {3:g} m or more above the other",
        place, fault.waypoint, fault.otherWaypoint, kHeadroom);
}

void warnOfFaults(const Track& track, const Road& road, Diagnostics& diagnostics) {
    std::map<FaultKind, int> counts;
    for (const Fault& fault : findFaults(track, road)) {
        const int count = ++counts[fault.kind];
        if (count > kMostWarningsOfAKind) continue;
        diagnostics.warning(sourceOf(fault, track),
                            describeFault(fault, track, road) +
                                (count == kMostWarningsOfAKind ? " (any more like it are left out)" : ""));
    }
}

}  // namespace hairpin::road
