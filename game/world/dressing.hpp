#pragma once

#include <vector>

#include "game/world/land/land.hpp"

namespace hairpin::world {

inline constexpr double kMostPaintLead = 40;

/// One picture standing by the road.
struct Placement {
    const themes::Artwork* artwork = nullptr;
    double distance = 0;
    float offset = 0;  ///< from the centreline
    float width = 1;   ///< scale across; negative flips the picture
    float height = 1;  ///< scale upwards and in depth
    /// It is painted as if this much further away, so that what stands nearer the road comes out in front of it.
    float paintLead = 0;
    float rise = 0;          ///< of the land that it stands on, over the road's edge
    bool marksRoad = false;  ///< a sign or a gantry, which is shown only where the road is
    float stilts = 0;        ///< metres down to the land, for a sign that is held up over a drop
    bool loose = false;      ///< small and not solid, so a car that drives through it sends it flying
    const themes::Artwork* atFinish = nullptr;  ///< shown instead where the race ends
};

/// The theme's pictures for the road's props, and its rows of scenery along the road's runs, among the track's own
/// buildings; by distance. On an open road they go on a little before the start and beyond the finish. They point into
/// the theme.
std::vector<Placement> dressRoad(const road::Track& track, const road::Road& road, const Land& land,
                                 const ThemeSchedule& themes, std::vector<Placement> buildings);

}  // namespace hairpin::world
