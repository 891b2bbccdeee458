#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "road/build/road.hpp"

/// What is legal in a road, but probably not meant.
namespace hairpin::road {

inline constexpr double kLeastDrivableRadius = 5;
inline constexpr double kSteepestSlope = 0.2;
/// Roads this far apart in height pass over each other.
inline constexpr double kHeadroom = 5;
inline constexpr std::size_t kMostFaultsOfAKind = 100;

enum class FaultKind : std::uint8_t { TightBend, SteepSlope, Crossing, Blockage };

struct Fault {
    FaultKind kind = FaultKind::TightBend;
    double distance = 0;       ///< of the worst place, within the lap
    int waypoint = 0;          ///< the nearest point, or the bend that it lies in
    double measure = 0;        ///< the radius, the slope (1 is 100%), or the difference in height
    double otherDistance = 0;  ///< of the road that a crossing meets
    int otherWaypoint = 0;
    std::optional<int> sceneryRule;  ///< that a blockage is made by
};

/// The first kMostFaultsOfAKind of each kind, in driving order. Time and memory are linear in the road's length.
std::vector<Fault> findFaults(const Track& track, const Road& road);

/// The cause, then what to do.
std::string describeFault(const Fault& fault, const Track& track, const Road& road);

/// Warns of the first few faults of each kind, each at the line of its point, bend or scenery rule.
void warnOfFaults(const Track& track, const Road& road, Diagnostics& diagnostics);

}  // namespace hairpin::road
