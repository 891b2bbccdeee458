#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::editor::model {

/// How the best computer driver takes a road, alone and in a standard car: on a loop, a flying lap.
struct Pace {
    std::vector<float> speeds;  ///< m/s in each segment; 0 in those that it never reached
    double lapTime = 0;
};

/// Drives the road, which takes milliseconds for a circuit: call it after a gesture, not during one.
Pace measurePace(const road::Road& road);

}  // namespace hairpin::editor::model
