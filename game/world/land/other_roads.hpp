#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/world/land/stations.hpp"

namespace hairpin::world {

/// A corner that turns back on itself.
struct Hairpin {
    double from = 0;
    double apex = 0;  ///< where half of the turn is made
    double to = 0;
    int inside = 1;  ///< -1 for a left-hander
};

/// A place on another part of the road, as it lies from the part that is driven.
struct RoadNode {
    double distance = 0;  ///< along the driven part
    double offset = 0;    ///< to the right of it
    double rise = 0;      ///< above it
    double other = 0;     ///< the place's own distance from the start line
    road::Vec2 toEdge;    ///< the distance and the offset from here to the other road's right-hand edge
    float presence = 1;   ///< it fades out at its ends
    float wall = 0;       ///< metres from its surface down to the land
};

enum class PieceKind : std::uint8_t {
    Leg,   ///< runs alongside
    Turn,  ///< the far half of a hairpin, which closes the U
    Overpass,
    Underpass,
    Junction,
};

/// A few metres of another part of the road. A fake curve can never turn back, so these are drawn beside it.
struct RoadPiece {
    std::array<RoadNode, 2> ends;
    PieceKind kind = PieceKind::Leg;
    double apex = 0;  ///< of the hairpin that a Turn leads into
    float apart = 1;  ///< 0 to 1: how much of a Turn is left once the driven road is seen to go on round

    double distance() const { return (ends[0].distance + ends[1].distance) / 2; }
};

/// Where the road crosses itself, as met on one of the two passes.
struct RoadCrossing {
    double distance = 0;
    double rise = 0;   ///< of the other road; 0 at a junction
    double reach = 0;  ///< how far along this road, each way, the other's width extends
};

/// Where the road sees itself.
struct OtherRoads {
    std::vector<Hairpin> hairpins;  ///< in order
    std::vector<RoadCrossing> crossings;
    std::vector<RoadPiece> pieces;  ///< by distance, within the lap
};

/// Time and memory are linear in the road's length.
OtherRoads findOtherRoads(const Stations& stations);

}  // namespace hairpin::world
