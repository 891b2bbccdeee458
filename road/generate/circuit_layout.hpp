#pragma once

#include <string_view>
#include <vector>

#include "road/math/random.hpp"
#include "road/math/vec2.hpp"

namespace hairpin::road {

inline constexpr std::string_view kHairpinNote = "hairpin";
inline constexpr std::string_view kSweeperNote = "sweeper";
inline constexpr std::string_view kChicaneNote = "chicane";

struct CircuitPoint {
    Vec2 position;
    double height = 0;
    std::string_view note;  ///< what is here, for a comment; often nothing
};

/// Level points that round an outline's corners, keep its long sides straight, and put a chicane in one if there is
/// room. The first is at (0, 0), on the main straight; all are on whole metres.
std::vector<CircuitPoint> layOutCircuit(const std::vector<Vec2>& outline, Random& random);

}  // namespace hairpin::road
