#pragma once

#include <vector>

#include "road/build/roadside/verge.hpp"

namespace hairpin::road {

inline constexpr int kMaxAuthoredProps = 200'000;

/// False, with an error at the rule that crosses the limit, if the track asks for over kMaxAuthoredProps objects.
bool checkPropCount(const Track& track, const Road& road, Diagnostics& diagnostics);

/// Places what the rules add, and keeps the automatic scenery from what they replace or clear.
void applySceneryRules(const std::vector<SceneryRule>& rules, Verge& verge);

}  // namespace hairpin::road
