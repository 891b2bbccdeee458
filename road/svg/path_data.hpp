#pragma once

#include <string_view>
#include <vector>

#include "road/math/vec2.hpp"

namespace hairpin::road::svg {

/// How closely to follow curves.
struct Fineness {
    double tolerance = 0;        ///< the most that a chord may miss its curve by,
    int mostChords = 0;          ///< unless one curve would need more than these
    std::size_t mostPoints = 0;  ///< a path with more is refused
};

struct Subpath {
    std::vector<Vec2> points;  ///< at least two, and none the same as the one before
    bool closed = false;
};

/// Reads a path's `d` as straight lines. Throws Malformed.
std::vector<Subpath> flattenPath(std::string_view data, const Fineness& fineness);

}  // namespace hairpin::road::svg
