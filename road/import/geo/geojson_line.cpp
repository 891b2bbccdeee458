#include "road/import/geo/geojson_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "road/import/geo/coordinate_system.hpp"
#include "road/import/geo/geojson_geometry.hpp"
#include "road/import/geo/geojson_properties.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// Eastings of UTM and most national grids are below this, and so are a local survey's numbers.
constexpr double kWidestPlainGrid = 1e6;
/// Degrees that are swapped, or counted up to 360, are still within this.
constexpr double kMostDegrees = 360;

template <typename Visitor>
void forEachPoint(std::vector<MapFeature>& features, Visitor visit) {
    for (MapFeature& feature : features) {
        for (LinePart& part : feature.parts) std::ranges::for_each(part, visit);
    }
}

/// As the drafts of GeoJSON before the RFC write it, or as a bare name.
std::string systemNameOf(const JsonValue& crs) {
    const JsonValue properties = crs["properties"];
    const JsonValue code = properties["code"];
    if (code) return "EPSG:" + code.text().value_or(code.spelling());
    return properties["name"].text().value_or(crs.text().value_or(""));
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(Diagnostics& diagnostics) : geometry_(diagnostics), diagnostics_(diagnostics) {}

    std::optional<PointLine> read(const JsonValue& root, std::optional<int> wanted) {
        const bool collection = root["type"].text() == "FeatureCollection";
        const JsonValue list = collection ? geometry_.listIn(root, "features") : JsonValue();
        const std::size_t count = collection ? list.size() : 1;
        std::string systemName = systemNameOf(root["crs"]);
        std::vector<MapFeature> features;
        for (std::size_t i = 0; i < count && !diagnostics_.hasErrors(); ++i) {
            const JsonValue feature = collection ? list[i] : root;
            mayBeChosen_ = count == 1 || !wanted || std::cmp_equal(i, *wanted);
            features.push_back(featureOf(feature));
            if (systemName.empty()) systemName = systemNameOf(feature["crs"]);
            if (systemName.empty()) systemName = systemNameOf(feature["geometry"]["crs"]);
        }
        if (diagnostics_.hasErrors()) return std::nullopt;
        if (std::ranges::all_of(features, [](const MapFeature& feature) { return feature.parts.empty(); })) {
            diagnostics_.error({}, "there is no line in this file; a road is a LineString, MultiLineString or Polygon");
            return std::nullopt;
        }
        const std::optional<CoordinateSystem> system = systemOf(systemName);
        if (!system) return std::nullopt;
        forEachPoint(features, [&](Waypoint& point) { point = system->toDegrees(point); });
        std::optional<PointLine> line = lineOfFeatures(std::move(features), wanted, "features", diagnostics_);
        if (line) system->restore(*line);
        return line;
    }

private:
    MapFeature featureOf(const JsonValue& object) {
        MapFeature feature = featureOfProperties(object["properties"]);
        // Converters from GPX keep a recording's times beside its line.
        if (object["properties"]["coordTimes"] || object["properties"]["coordinateProperties"]["times"])
            feature.origin = LineOrigin::Recorded;
        geometry_.forEachLine(object, [&](const JsonValue& positions, bool ring) {
            LinePart part;
            for (std::size_t i = 0; i < positions.size() && !diagnostics_.hasErrors(); ++i) {
                const JsonValue position = positions[i];
                part.push_back(geometry_.position(position).value_or(Waypoint{}));
                if (mayBeChosen_) survey(part.back(), position);
            }
            if (part.empty()) return;
            if (ring && part.front().position != part.back().position) part.push_back(part.front());
            feature.parts.push_back(std::move(part));
        });
        return feature;
    }

    /// Notes what the numbers say of their system. trackFromLine checks them too, but could not give a path.
    void survey(const Waypoint& point, const JsonValue& position) {
        const Vec2 place = point.position;
        ++surveyed_;
        if (std::max(std::abs(place.x), std::abs(place.y)) > kMostDegrees) {
            ++farBeyondDegrees_;
            gridPlace_ = place;
        }
        if (!notDegrees_.empty()) return;
        Diagnostics found;
        checkPointLimits(point, /*inDegrees=*/true, found);
        if (found.hasErrors()) notDegrees_ = position.placed(found.all().front().message);
    }

    std::optional<CoordinateSystem> systemOf(const std::string& name) {
        using Kind = CoordinateSystem::Kind;
        std::optional<CoordinateSystem> system = coordinateSystemNamed(name);
        const bool saysDegrees = system && system->kind == Kind::Degrees;
        if (notDegrees_.empty()) {
            if (!name.empty() && !saysDegrees) {
                diagnostics_.warning({}, fmt::format("the coordinate system {} is ignored, and positions are read as "
                                                     "longitude and latitude; export the file in WGS 84 (EPSG:4326)",
                                                     excerpt(name)));
            }
            return CoordinateSystem{};
        }
        // One wild number is a slip, and so are degrees in the wrong order.
        const bool projected = farBeyondDegrees_ > 1 && 4 * farBeyondDegrees_ > surveyed_;
        if (!projected && (!system || saysDegrees || farBeyondDegrees_ == 0)) {
            diagnostics_.error({}, notDegrees_);
            return std::nullopt;
        }
        if (!system || saysDegrees) system = unnamedGrid(saysDegrees ? "" : name);
        if (system) system->gridOrigin = gridPlace_;
        return system;
    }

    std::optional<CoordinateSystem> unnamedGrid(const std::string& name) {
        constexpr std::string_view kAdvice = R"(export the file in WGS 84 (EPSG:4326), or name its system, as in )"
                                             R"("crs": {"type": "name", "properties": {"name": "EPSG:3857"}})";
        const bool local = std::abs(gridPlace_.x) < kWidestPlainGrid && std::abs(gridPlace_.y) < kWidestPlainGrid;
        const bool likeUtm = gridPlace_.x > 0 && gridPlace_.x < kWidestPlainGrid && gridPlace_.y > 0;
        if (name.empty() && (local || likeUtm)) {
            diagnostics_.warning({}, fmt::format("these positions are not degrees, and are read as metres; if they are "
                                                 "feet or Web Mercator, {}",
                                                 kAdvice));
            return CoordinateSystem{CoordinateSystem::Kind::Grid};
        }
        diagnostics_.error({}, fmt::format("these positions are not degrees, and {}; {}",
                                           name.empty() ? "could be metres, feet or Web Mercator"
                                                        : "the coordinate system " + excerpt(name) + " is not known",
                                           kAdvice));
        return std::nullopt;
    }

    GeoJsonGeometry geometry_;
    Diagnostics& diagnostics_;
    bool mayBeChosen_ = true;
    std::size_t surveyed_ = 0;
    std::size_t farBeyondDegrees_ = 0;
    Vec2 gridPlace_;          ///< one of those
    std::string notDegrees_;  ///< the error for the first position that is out of range
};

}  // namespace

std::optional<PointLine> readGeoJsonLine(std::string_view utf8, const ImportOptions& options,
                                         Diagnostics& diagnostics) {
    const std::optional<JsonDocument> document = JsonDocument::parse(utf8, diagnostics);
    return document ? GeoJsonReader(diagnostics).read(document->root(), options.feature) : std::nullopt;
}

}  // namespace hairpin::road
