#pragma once

#include <vector>

#include "road/build/road.hpp"

namespace hairpin::road {

/// Gives the segments their structure, edges, surface and lanes. For each of these, the last section to state it wins.
void applySections(const std::vector<Section>& sections, Road& road);

}  // namespace hairpin::road
