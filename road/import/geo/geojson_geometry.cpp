#include "road/import/geo/geojson_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kMulti = "Multi";
constexpr auto kGeoJsonTypes =
    std::to_array<std::string_view>({"LineString", "MultiLineString", "Polygon", "MultiPolygon", "Point", "MultiPoint",
                                     "GeometryCollection", "Feature", "FeatureCollection"});

}  // namespace

void GeoJsonGeometry::forEachLine(const JsonValue& object, const LineVisitor& visit, int depth) {
    if (object.isNull()) return;
    if (depth == kMaxNesting) {
        diagnostics_.error({}, fmt::format("nesting is over the limit of {} levels; flatten it", kMaxNesting));
        return;
    }
    const JsonValue typeValue = object["type"];
    if (!typeValue) {
        refuse(object, R"(this is not a GeoJSON object; one looks like {"type": "LineString", "coordinates": [...]})");
        return;
    }
    const std::string type = typeValue.text().value_or("");
    if (type == "Feature") {
        if (const JsonValue geometry = object["geometry"]) {
            forEachLine(geometry, visit, depth + 1);
        } else {
            refuse(object, R"(this feature has no "geometry"; give it one, or null)");
        }
    } else if (type == "GeometryCollection" || type == "FeatureCollection") {
        const JsonValue members = listIn(object, type == "FeatureCollection" ? "features" : "geometries");
        for (std::size_t i = 0; i < members.size() && !diagnostics_.hasErrors(); ++i) {
            forEachLine(members[i], visit, depth + 1);
        }
    } else if (std::find(kGeoJsonTypes.begin(), kGeoJsonTypes.end(), type) == kGeoJsonTypes.end()) {
        refuseType(typeValue);
    } else if (!type.ends_with("Point")) {
        if (const JsonValue coordinates = listIn(object, "coordinates")) visitCoordinates(coordinates, type, visit);
    }
}

void GeoJsonGeometry::visitCoordinates(const JsonValue& list, std::string_view type, const LineVisitor& visit) {
    const JsonValue first = list[0];
    if (list.isList() && !first) return;
    const bool multi = type.starts_with(kMulti);
    const bool ring = type == "Polygon";
    if (!first.isList() || ((multi || ring) && first[0] && !first[0].isList())) {
        refuse(first ? first : list, fmt::format("too few brackets here for a {}; check them, and the \"type\"", type));
    } else if (multi) {
        for (std::size_t i = 0; i < list.size() && !diagnostics_.hasErrors(); ++i) {
            visitCoordinates(list[i], type.substr(kMulti.size()), visit);
        }
    } else if (const JsonValue& positions = ring ? first : list; positions.size() > 1) {
        visit(positions, ring);
    } else if (positions.size() == 1) {
        refuse(positions, "this line has one position; a line needs two or more");
    }
}

std::optional<Waypoint> GeoJsonGeometry::position(const JsonValue& value) {
    const std::optional<double> longitude = value.numberAt(0);
    const std::optional<double> latitude = value.numberAt(1);
    const std::optional<double> height = value.numberAt(2);
    if (longitude && latitude && (height || value.size() == 2 || value[2].isNull()))
        return Waypoint{{*longitude, *latitude}, height};

    const JsonValue wrong = value[!longitude ? 0 : !latitude ? 1 : 2];
    refuse(wrong ? wrong : value,
           fmt::format("{}; a position is [longitude, latitude] or [longitude, latitude, height]",
                       wrong ? excerpt(wrong.spelling()) + " is not a number" : "too few numbers here"));
    return std::nullopt;
}

JsonValue GeoJsonGeometry::listIn(const JsonValue& object, std::string_view key) {
    JsonValue list = object[key];
    if (list.isList()) return list;
    refuse(list ? list : object, fmt::format("\"{}\" is {}; write it as a list, in square brackets", key,
                                             list ? "not a list" : "missing here"));
    return {};
}

void GeoJsonGeometry::refuseType(const JsonValue& type) {
    constexpr std::size_t kLongestGuess = 64;
    const std::string name = type.text().value_or(type.spelling());
    const auto nearest = nearestName(name.substr(0, kLongestGuess), kGeoJsonTypes);
    refuse(type, fmt::format("{} is not a GeoJSON type; {}", excerpt(name),
                             nearest ? "did you mean " + excerpt(*nearest) + '?'
                                     : "use LineString, MultiLineString or Polygon"));
}

}  // namespace hairpin::road
