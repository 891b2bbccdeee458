#pragma once

#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

/// Fills what room is left with the trees, lamps, boulders, billboards and arches of the road's runs.
/// A `surveyed` road, which is a real one, has few billboards.
void placeRunProps(Verge& verge, bool surveyed);

}  // namespace hairpin::road
