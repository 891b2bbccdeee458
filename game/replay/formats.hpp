#pragma once

#include <array>

#include "road/text/toml_reader.hpp"

namespace hairpin::replay {

/// What one version of the file can hold. The numbers are its own and not today's constants, so that a stored file
/// is judged as it was when it was written. A released row never changes.
struct Format {
    int mostCars;
    int mostLaps;
    int mostTraffic;
    int carChannels;  ///< of a keyframe; those added since read as 0
    int trafficChannels;
    road::Range topSpeed;
    road::Range acceleration;
    road::Range braking;
    road::Range steering;
    bool characters = false;  ///< each entrant has one
    bool feats = false;
};

/// From version 1 on. Each is read into today's Replay, and only the last is written.
inline constexpr std::array kFormats{Format{20, 99, 40, 15, 4, {30, 110}, {8, 40}, {15, 90}, {6, 24}},
                                     Format{20, 99, 40, 21, 4, {30, 110}, {8, 40}, {15, 90}, {6, 24}, true, true}};
inline constexpr int kReplayFormat = kFormats.size();

}  // namespace hairpin::replay
