#pragma once

#include <functional>

#include "road/text/json_document.hpp"
#include "road/track/track.hpp"

namespace hairpin::road {

/// Finds the lines in GeoJSON objects, and reports what RFC 7946 does not allow there.
class GeoJsonGeometry {
public:
    /// Gets a list of two or more positions, and whether it is a polygon's ring.
    using LineVisitor = std::function<void(const JsonValue& positions, bool ring)>;

    explicit GeoJsonGeometry(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// For a feature or any geometry. Points, holes, and empty or null geometries hold no line.
    void forEachLine(const JsonValue& object, const LineVisitor& visit, int depth = 0);
    /// In degrees. Nothing, with an error, if it is not a position.
    std::optional<Waypoint> position(const JsonValue& value);
    /// The object's member of that name. Absent, with an error, unless it is a list.
    JsonValue listIn(const JsonValue& object, std::string_view key);

private:
    void visitCoordinates(const JsonValue& list, std::string_view type, const LineVisitor& visit);
    void refuseType(const JsonValue& type);
    void refuse(const JsonValue& value, std::string_view message) { diagnostics_.error({}, value.placed(message)); }

    Diagnostics& diagnostics_;
};

}  // namespace hairpin::road
