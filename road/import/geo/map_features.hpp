#pragma once

#include "road/import/geo/join_parts.hpp"
#include "road/import/point_line.hpp"

namespace hairpin::road {

/// What a map says that a feature is. A lap is looked for among the first kind, then among the first two, and so on.
enum class FeatureKind : std::uint8_t {
    CircuitMember,
    Raceway,
    Line,
    SideTrack,  ///< a pit lane or the like; a name that says so has the same effect
};

/// One of the things in a map file that --feature counts.
struct MapFeature {
    std::string name;
    std::vector<LinePart> parts;  ///< in degrees, none empty, rings closed; none at all for a marker
    int oneWay = 0;               ///< 1 if it is driven only in its own order, and -1 if only against it
    LineOrigin origin = LineOrigin::Drawn;
    FeatureKind kind = FeatureKind::Line;
};

/// The line to drive: the feature that is `wanted`, or if there is only one feature, that one of its separate lines.
/// Otherwise the lap or the road that the features make together, or else the longest line, with a warning if that
/// leaves others out. `plural` is what messages call the features, of which at least one must have a part.
/// Nothing, with an error, if `wanted` names no line.
std::optional<PointLine> lineOfFeatures(std::vector<MapFeature> features, std::optional<int> wanted,
                                        std::string_view plural, Diagnostics& diagnostics);

}  // namespace hairpin::road
