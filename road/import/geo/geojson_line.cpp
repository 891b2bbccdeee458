#include "road/import/geo/geojson_line.hpp"

#include <fmt/core.h>

#include <limits>

#include "road/import/geo/geojson_geometry.hpp"
#include "road/import/geo/join_parts.hpp"
#include "road/import/geo/line_choice.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

std::string featureName(const JsonValue& feature) {
    for (const std::string_view key : {"name", "Name", "NAME", "title"}) {
        if (const auto name = feature["properties"][key].text()) return std::string(trimmed(*name));
    }
    return {};
}

std::optional<double> lengthOfPart(const LinePart& line) {
    GroundTape tape;
    for (const Waypoint& point : line) tape.extendTo(point.position);
    return tape.metres();
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(Diagnostics& diagnostics) : geometry_(diagnostics), diagnostics_(diagnostics) {}

    std::optional<PointLine> read(const JsonValue& root, std::optional<int> wanted) {
        warnOfOtherSystem(root["crs"]["properties"]["name"]);
        const bool collection = root["type"].text() == "FeatureCollection";
        const JsonValue list = collection ? geometry_.listIn(root, "features") : JsonValue();
        const std::size_t count = collection ? list.size() : 1;
        // --feature counts features, or where there is only one, its lines.
        const bool several = count > 1;
        LineChoice features(several ? wanted : std::nullopt, "features");
        JsonValue chosen;
        for (std::size_t i = 0; i < count && !diagnostics_.hopeless(); ++i) {
            const JsonValue feature = collection ? list[i] : root;
            if (features.offer(lengthOf(feature))) chosen = feature;
        }
        if (diagnostics_.hasErrors()) return std::nullopt;
        if (!features.anyLines()) {
            diagnostics_.error({}, "there is no line in this file; a road is a LineString, MultiLineString or Polygon");
            return std::nullopt;
        }
        if (!features.check(diagnostics_)) return std::nullopt;
        std::optional<PointLine> line = lineOf(chosen, several, wanted);
        if (line) features.explain(*line, diagnostics_);
        return line;
    }

private:
    /// GeoJSON from before the RFC may name a coordinate system.
    void warnOfOtherSystem(const JsonValue& name) {
        const std::optional<std::string> system = name.text();
        if (!system || system->ends_with("CRS84") || system->ends_with("4326") || system->ends_with("4979")) return;
        diagnostics_.warning({}, fmt::format("the coordinate system {} is ignored, and positions are read as longitude "
                                             "and latitude; export the file in WGS 84 (EPSG:4326)",
                                             excerpt(*system)));
    }

    /// A feature with too many points counts as the longest, so that it is refused rather than passed over.
    std::optional<double> lengthOf(const JsonValue& feature) {
        GroundTape tape;
        std::size_t count = 0;
        geometry_.forEachLine(feature, [&](const JsonValue& positions, bool /*ring*/) {
            tape.lift();
            for (std::size_t i = 0; i < positions.size() && !diagnostics_.hopeless(); ++i) {
                if (++count > kMaxPoints + 1) return;
                if (const auto point = geometry_.position(positions[i])) tape.extendTo(point->position);
            }
        });
        return count > kMaxPoints ? std::numeric_limits<double>::infinity() : tape.metres();
    }

    /// trackFromLine would check it too, but could not give its path.
    Waypoint checkedPoint(const JsonValue& position) {
        const Waypoint point = geometry_.position(position).value();
        Diagnostics found;
        checkPointLimits(point, /*inDegrees=*/true, found);
        for (const Diagnostic& each : found.all()) diagnostics_.error({}, position.placed(each.message));
        return point;
    }

    /// For a feature that lengthOf found sound. None, with an error, if it is beyond the limits.
    std::vector<LinePart> partsOf(const JsonValue& feature) {
        std::vector<LinePart> parts;
        std::size_t count = 0;
        geometry_.forEachLine(feature, [&](const JsonValue& positions, bool ring) {
            if (diagnostics_.hasErrors()) return;
            LinePart& part = parts.emplace_back();
            for (std::size_t i = 0; i < positions.size(); ++i) {
                if (diagnostics_.hopeless() || !checkPointCount(++count, {}, diagnostics_)) return;
                part.push_back(checkedPoint(positions[i]));
            }
            if (ring && part.front().position != part.back().position) part.push_back(part.front());
        });
        if (diagnostics_.hasErrors()) parts.clear();
        return parts;
    }

    std::optional<PointLine> lineOf(const JsonValue& feature, bool oneOfSeveral, std::optional<int> wanted) {
        PointLine line{.inDegrees = true, .name = featureName(feature), .onMap = true};
        std::vector<LinePart> lines = joinParts(partsOf(feature));
        const std::size_t count = lines.size();
        LineChoice choice(oneOfSeveral ? std::nullopt : wanted, "separate lines");
        for (LinePart& part : lines) {
            if (choice.offer(lengthOfPart(part))) line.points = std::move(part);
        }
        if (count == 0 || !choice.check(diagnostics_)) return std::nullopt;
        if (!oneOfSeveral) {
            choice.explain(line, diagnostics_);
        } else if (count > 1) {
            diagnostics_.warning(
                {}, feature.placed(fmt::format("of this feature's {} separate lines, the longest is read; for another, "
                                               "make it a feature of its own",
                                               count)));
        }
        return line;
    }

    GeoJsonGeometry geometry_;
    Diagnostics& diagnostics_;
};

}  // namespace

std::optional<PointLine> readGeoJsonLine(std::string_view utf8, const ImportOptions& options,
                                         Diagnostics& diagnostics) {
    const std::optional<JsonDocument> document = JsonDocument::parse(utf8, diagnostics);
    return document ? GeoJsonReader(diagnostics).read(document->root(), options.feature) : std::nullopt;
}

}  // namespace hairpin::road
