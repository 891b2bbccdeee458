#pragma once

#include "road/import/places/nearby_features.hpp"

namespace hairpin::road::places {

inline constexpr double kSideViewReach = 260;

/// What lies straight out from one side of the road: for each thing, the metres from the centreline to where it begins.
struct SideView {
    std::optional<double> wood;
    std::optional<double> field;
    std::optional<double> water;
    std::optional<double> barrier;
    bool sea = false;  ///< the water is
};

/// `outwards` is a unit vector.
SideView lookAside(Vec2 from, Vec2 outwards, const std::vector<const NearbyFeature*>& features);

}  // namespace hairpin::road::places
