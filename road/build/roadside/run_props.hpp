#pragma once

#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

/// Fills what room is left with the trees, lamps, boulders, billboards and arches of the road's runs.
void placeRunProps(Verge& verge);

}  // namespace hairpin::road
