#pragma once

#include <functional>

#include "road/text/json_document.hpp"
#include "road/text/position_finder.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// Finds the lines in GeoJSON objects, and reports what RFC 7946 does not allow there.
class GeoJsonGeometry {
public:
    /// Gets a list of two or more positions, and whether it is a polygon's ring.
    using LineVisitor = std::function<void(JsonValue positions, bool ring)>;

    GeoJsonGeometry(std::string_view utf8, Diagnostics& diagnostics) : places_(utf8), diagnostics_(diagnostics) {}

    /// For a feature or any geometry. Points, holes, and empty or null geometries hold no line.
    void forEachLine(JsonValue object, const LineVisitor& visit);
    /// In degrees, and without its source. Nothing, with an error, if it is not a position.
    std::optional<Waypoint> position(JsonValue value);
    /// The object's member of that name. Absent, with an error, unless it is a list.
    JsonValue listIn(JsonValue object, std::string_view key);
    SourcePosition placeOf(JsonValue value) { return places_.at(value.offset()); }

private:
    void visitCoordinates(JsonValue list, std::string_view type, const LineVisitor& visit);
    void refuseType(JsonValue type);
    void refuse(JsonValue value, std::string message) { diagnostics_.error(placeOf(value), std::move(message)); }

    PositionFinder places_;
    Diagnostics& diagnostics_;
};

}  // namespace hairpin::road
