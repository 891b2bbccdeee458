#pragma once

#include <vector>

#include "road/generate/lap.hpp"
#include "road/math/random.hpp"

/// Each makes one attempt at the shape of a kind of circuit. Many are no good, and some are empty.
namespace hairpin::road {

/// A long straight, a chicane, a hairpin and sweepers.
std::vector<Pulley> parkOutline(Random& random);
/// A few wide turns, one of which may loop over itself.
std::vector<Pulley> bowlOutline(Random& random);
/// A ladder of hairpins northwards, a ridge, and a ladder back.
std::vector<Pulley> passOutline(Random& random);
std::vector<Pulley> eightOutline(Random& random);
/// Long straights between round turns.
std::vector<Pulley> coasterOutline(Random& random);
/// Round city blocks.
std::vector<Pulley> streetOutline(Random& random);
/// Bend after bend.
std::vector<Pulley> rallyOutline(Random& random);
/// Flowing bends, north of a straight.
std::vector<Pulley> cornicheOutline(Random& random);

}  // namespace hairpin::road
