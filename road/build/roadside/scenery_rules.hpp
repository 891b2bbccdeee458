#pragma once

#include <vector>

#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

inline constexpr int kMaxAuthoredProps = 200'000;

/// False, with an error at the rule that crosses the limit, if the track asks for over kMaxAuthoredProps objects.
bool checkPropCount(const Track& track, const Road& road, Diagnostics& diagnostics);

/// Places what the rules add, and keeps the automatic scenery from what they replace or clear.
void applySceneryRules(const std::vector<SceneryRule>& rules, Verge& verge);

/// A frame's cost goes with what is in view. This is ten rules at their densest, on both sides.
inline constexpr int kMostCrowdedProps = 1000;
inline constexpr double kCrowdedLength = 100;

/// False, with an error at the last rule to add to the crowd, if the road's props have over kMostCrowdedProps of the
/// track's own objects within kCrowdedLength metres.
bool checkPropDensity(const Track& track, const Road& road, Diagnostics& diagnostics);

}  // namespace hairpin::road
