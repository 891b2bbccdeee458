#include "road/import/geo/gpx_line.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "road/import/geo/map_features.hpp"
#include "road/import/geo/pauses.hpp"
#include "road/text/charset.hpp"
#include "road/text/position_finder.hpp"
#include "road/text/xml_document.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// A character reference can spell what is not a character, so the name is made valid once more.
std::string gpxName(pugi::xml_node owner) {
    return toUtf8(textOf(childNamed(owner, "name")));
}

bool hasFix(pugi::xml_node point) {
    return textOf(childNamed(point, "fix")) != "none" && !meansNone(point.attribute("lat").value()) &&
           !meansNone(point.attribute("lon").value());
}

/// Calls `visit(point, startsSegment)` for the points of a <trk> or <rte>.
template <typename Visitor>
void forEachGpxPoint(pugi::xml_node line, Visitor visit) {
    for (const pugi::xml_node child : line) {
        if (isNamed(child, "rtept")) {
            visit(child, false);
            // Garmin keeps the road from each point of a route to the next here.
            for (const pugi::xml_node point : childNamed(childNamed(child, "extensions"), "RoutePointExtension")) {
                if (isNamed(point, "rpt")) visit(point, false);
            }
        } else if (isNamed(child, "trkseg")) {
            bool first = true;
            for (const pugi::xml_node point : child) {
                if (isNamed(point, "trkpt") && hasFix(point)) visit(point, std::exchange(first, false));
            }
        }
    }
}

/// Reads a track or route. Its first error stands for the rest.
class GpxPointReader {
public:
    GpxPointReader(PositionFinder& places, Pauses& pauses, Diagnostics& diagnostics)
        : places_(places), pauses_(pauses), diagnostics_(diagnostics) {}

    std::vector<Waypoint> pointsOf(pugi::xml_node line) {
        std::vector<Waypoint> points;
        forEachGpxPoint(line, [&](pugi::xml_node element, bool startsSegment) {
            if (points.size() > kMaxPoints) return;
            const Waypoint point = read(element);
            if (startsSegment && !points.empty()) pauses_.resumeAt(point);
            points.push_back(point);
            checkPointCount(points.size(), point.source, diagnostics_);
        });
        return points;
    }

private:
    Waypoint read(pugi::xml_node element) {
        Waypoint point{.source = places_.at(offsetOf(element))};
        point.position.y = number(element, "lat", element.attribute("lat").value());
        point.position.x = number(element, "lon", element.attribute("lon").value());
        const pugi::xml_node elevation = childNamed(element, "ele");
        if (const std::string text = textOf(elevation); !text.empty() && !meansNone(text))
            point.height = number(elevation, "ele", text);
        return point;
    }

    double number(pugi::xml_node element, std::string_view name, std::string_view text) {
        if (const std::optional<double> value = xmlDecimal(text)) return *value;
        if (diagnostics_.hasErrors()) return 0;
        diagnostics_.error(
            places_.at(offsetOf(element)),
            text.empty() ? fmt::format(R"(this point has no '{0}'; add one, like {0}="47.25")", name)
                         : fmt::format("'{}' is {}, which is not a number; write it like 47.25", name, excerpt(text)));
        return 0;
    }

    PositionFinder& places_;
    Pauses& pauses_;
    Diagnostics& diagnostics_;
};

/// The messages about each track or route, by where it starts. They matter only if the road goes along it.
using MessagesByLine = std::map<std::pair<int, int>, Diagnostics, std::greater<>>;

void reportAlong(const PointLine& road, MessagesByLine messages, Diagnostics& diagnostics) {
    for (const Waypoint& point : road.points) {
        Diagnostics& found = messages.lower_bound({point.source.line, point.source.column})->second;
        if (!found.all().empty() && !diagnostics.hasErrors()) diagnostics.merge(std::exchange(found, Diagnostics()));
    }
}

}  // namespace

std::optional<PointLine> readGpxLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    pugi::xml_document document;
    const pugi::xml_node root = parseXmlAs({"GPX", "gpx"}, utf8, document, diagnostics);
    if (root.empty()) return std::nullopt;
    const SourcePosition start = positionAt(utf8, offsetOf(root));

    PositionFinder places(utf8);
    std::vector<MapFeature> features;
    MessagesByLine messages;
    Pauses pauses;
    for (const pugi::xml_node child : root) {
        if (!isNamed(child, "trk") && !isNamed(child, "rte")) continue;
        MapFeature& feature = features.emplace_back();
        Diagnostics found(diagnostics.file());
        LinePart points = GpxPointReader(places, pauses, found).pointsOf(child);
        if (points.size() < 2) continue;
        messages.emplace(std::pair(points.front().source.line, points.front().source.column), std::move(found));
        feature.name = gpxName(child);
        feature.parts.push_back(std::move(points));
        feature.origin = isNamed(child, "trk") ? LineOrigin::Recorded : LineOrigin::Planned;
    }
    if (messages.empty()) {
        diagnostics.error(start, childNamed(root, "wpt").empty()
                                     ? "there is no track or route of two or more points here; export one"
                                     : "there are only waypoints here, which have no order; export a track or route");
        return std::nullopt;
    }
    std::optional<PointLine> line =
        lineOfFeatures(std::move(features), options.feature, "tracks and routes", diagnostics);
    if (!line) return std::nullopt;
    reportAlong(*line, std::move(messages), diagnostics);
    pauses.warnOfGap(*line, "give each its own <trk>", diagnostics);
    for (const pugi::xml_node owner : {childNamed(root, "metadata"), root}) {
        if (line->name.empty()) line->name = gpxName(owner);
    }
    return diagnostics.hasErrors() ? std::nullopt : line;
}

}  // namespace hairpin::road
