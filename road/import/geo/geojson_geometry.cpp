#include "road/import/geo/geojson_geometry.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "road/text/nearest_name.hpp"

namespace hairpin::road {
namespace {

constexpr std::string_view kMulti = "Multi";
constexpr auto kGeoJsonTypes =
    std::to_array<std::string_view>({"LineString", "MultiLineString", "Polygon", "MultiPolygon", "Point", "MultiPoint",
                                     "GeometryCollection", "Feature", "FeatureCollection"});

}  // namespace

void GeoJsonGeometry::forEachLine(JsonValue object, const LineVisitor& visit) {
    if (object.isNull()) return;
    const JsonValue typeValue = object["type"];
    if (!typeValue) {
        refuse(object, R"(this is not a GeoJSON object; one looks like {"type": "LineString", "coordinates": [...]})");
        return;
    }
    const std::string type = typeValue.text().value_or("");
    if (type == "Feature") {
        if (const JsonValue geometry = object["geometry"]) {
            forEachLine(geometry, visit);
        } else {
            refuse(object, R"(this feature has no "geometry"; give it one, or null)");
        }
    } else if (type == "GeometryCollection" || type == "FeatureCollection") {
        const JsonValue members = listIn(object, type == "FeatureCollection" ? "features" : "geometries");
        for (JsonValue each = members.first(); each && !diagnostics_.hopeless(); each = each.next()) {
            forEachLine(each, visit);
        }
    } else if (std::find(kGeoJsonTypes.begin(), kGeoJsonTypes.end(), type) == kGeoJsonTypes.end()) {
        refuseType(typeValue);
    } else if (!type.ends_with("Point")) {
        if (const JsonValue coordinates = listIn(object, "coordinates")) visitCoordinates(coordinates, type, visit);
    }
}

void GeoJsonGeometry::visitCoordinates(JsonValue list, std::string_view type, const LineVisitor& visit) {
    const JsonValue first = list.first();
    if (list.isList() && !first) return;
    const bool multi = type.starts_with(kMulti);
    const bool ring = type == "Polygon";
    if (!first.isList() || ((multi || ring) && first.first() && !first.first().isList())) {
        refuse(first ? first : list, fmt::format("too few brackets here for a {}; check them, and the \"type\"", type));
    } else if (multi) {
        for (JsonValue part = first; part && !diagnostics_.hopeless(); part = part.next()) {
            visitCoordinates(part, type.substr(kMulti.size()), visit);
        }
    } else if (const JsonValue positions = ring ? first : list; positions.first().next()) {
        visit(positions, ring);
    } else if (positions.first()) {
        refuse(positions, "this line has one position; a line needs two or more");
    }
}

std::optional<Waypoint> GeoJsonGeometry::position(JsonValue value) {
    const std::optional<double> longitude = value.first().number();
    const std::optional<double> latitude = value.first().next().number();
    const JsonValue third = value.first().next().next();
    const std::optional<double> height = third.number();
    if (longitude && latitude && (height || !third || third.isNull())) return Waypoint{{*longitude, *latitude}, height};

    JsonValue wrong = value.first();
    while (wrong.number()) wrong = wrong.next();
    refuse(wrong ? wrong : value,
           fmt::format("{}; a position is [longitude, latitude] or [longitude, latitude, height]",
                       wrong ? excerpt(wrong.spelling()) + " is not a number" : "too few numbers here"));
    return std::nullopt;
}

JsonValue GeoJsonGeometry::listIn(JsonValue object, std::string_view key) {
    const JsonValue list = object[key];
    if (list.isList()) return list;
    refuse(list ? list : object, fmt::format("\"{}\" is {}; write it as a list, in square brackets", key,
                                             list ? "not a list" : "missing here"));
    return {};
}

void GeoJsonGeometry::refuseType(JsonValue type) {
    constexpr std::size_t kLongestGuess = 64;
    const std::string name = type.text().value_or(std::string(type.spelling()));
    const auto nearest = nearestName(name.substr(0, kLongestGuess), kGeoJsonTypes);
    refuse(type, fmt::format("{} is not a GeoJSON type; {}", excerpt(name),
                             nearest ? "did you mean " + excerpt(*nearest) + '?'
                                     : "use LineString, MultiLineString or Polygon"));
}

}  // namespace hairpin::road
