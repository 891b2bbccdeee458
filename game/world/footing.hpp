#pragma once

#include "game/world/land/land.hpp"

namespace hairpin::world {

/// What the land lets stand on it. `side` is -1 for the left, and `beyondEdge` is metres from the road.
class Footing {
public:
    Footing(const road::Road& road, const Land& land) : road_(road), land_(land) {}

    /// The lowest and the highest of the land under a picture.
    road::Range under(const themes::Artwork& artwork, double distance, double offset, double width,
                      double height) const;
    bool suits(double distance, int side, double beyondEdge, bool floats) const;
    /// The share of the scenery that is left out: less grows high up, and nothing tall screens a hairpin's inside, a
    /// drop or a road below.
    double thinning(double distance, int side, double beyondEdge, bool low) const;
    /// 0 to 1: how far stones have taken the place of trees.
    double stoniness(double distance) const;

private:
    bool onOtherRoad(double distance, int side, double beyondEdge) const;

    const road::Road& road_;
    const Land& land_;
};

}  // namespace hairpin::world
