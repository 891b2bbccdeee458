#pragma once

#include <array>
#include <vector>

#include <optional>
#include "game/world/land/flank.hpp"
#include "game/world/land/lie.hpp"
#include "game/world/land/other_roads.hpp"
#include "game/world/theme_schedule.hpp"

namespace hairpin::world {

/// What is wanted of one side of one station, before it is given a shape.
struct SidePlan {
    static constexpr float kDry = 1000;

    float room = road::kRunOff;  ///< out to where a car can go
    float slope = 0;             ///< of the hillside, positive if it climbs away from the road
    float step = 0;              ///< metres that a cutting, cliff or embankment adds just beyond the room
    float sheer = 0;             ///< 0 to 1: from an earth bank to a rock face
    float shore = kDry;
    float waterLevel = -1;
    float legOut = 0;  ///< from the edge to the middle of another leg
    float legRise = 0;
    float legWeight = 0;
    bool masonry = false;  ///< the step is a built wall

    /// Metres from the road's edge to what the track says is there; kDry for nothing.
    float wood = kDry;
    float field = kDry;
    float building = kDry;
};

struct StationPlan {
    std::array<SidePlan, 2> sides;
    Lie lie;
    float relief = 0;  ///< the theme's hills, in metres
    float calm = 0;    ///< 0 to 1: level ground near the road, for buildings
    float flat = 0;    ///< 0 to 1: level ground throughout, for a fork or a crossing
    float dip = 0;     ///< metres from a bridge's deck down to what it spans
    float cover = 0;   ///< metres of hill over a tunnel
    bool river = false;
    int hairpinOutside = 0;  ///< -1 or 1 round a hairpin
    int viewSide = 1;        ///< for water and open views: downhill, or on level ground the outside of a loop
    bool mapped = false;     ///< the track says what stands here, so the theme adds no water, cliffs or houses
    float town = 0;          ///< 0 to 1: among buildings
    /// For each side, the measured land at road::LandSurvey::kReaches, if the track gives it.
    std::optional<std::array<std::array<float, 3>, 2>> survey;
};

/// Gathers what the road's heights, its sections, its other parts and the theme each ask of the land.
std::vector<StationPlan> planGround(const road::Track& track, const Stations& stations, const OtherRoads& others,
                                    const ThemeSchedule& themes);

/// From -1 to 1 and back about every `wavelength` metres along the road, with no seam in a loop.
float swell(const Stations& stations, int station, double wavelength, int salt);

}  // namespace hairpin::world
