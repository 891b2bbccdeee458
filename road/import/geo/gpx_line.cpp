#include "road/import/geo/gpx_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include "road/import/geo/map_features.hpp"
#include "road/import/projection.hpp"
#include "road/text/charset.hpp"
#include "road/text/position_finder.hpp"
#include "road/text/xml_document.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// A gap between two segments of a track that is worth a warning, in metres.
constexpr double kNotableGap = 200;

/// GPX keeps other namespaces inside <extensions> or under other names, so a prefix can be ignored.
bool isNamed(pugi::xml_node node, std::string_view name) {
    const std::string_view full = node.name();
    return full.substr(full.find(':') + 1) == name;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child, name); });
}

std::optional<double> xmlDecimal(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool good = error == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    return good ? std::optional(value) : std::nullopt;
}

/// A character reference can spell what is not a character, so the name is made valid once more.
std::string gpxName(pugi::xml_node owner) {
    return toUtf8(textOf(childNamed(owner, "name")));
}

/// What programs write for a number that they do not have.
bool meansNone(std::string_view text) {
    const std::string word = lowerCase(std::string(trimmed(text)));
    return word == "nan" || word == "-nan" || word == "null" || word == "none" || word == "undefined";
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
    GpxPointReader(PositionFinder& places, Diagnostics& diagnostics) : places_(places), diagnostics_(diagnostics) {}

    std::vector<Waypoint> pointsOf(pugi::xml_node line) {
        std::vector<Waypoint> points;
        forEachGpxPoint(line, [&](pugi::xml_node element, bool startsSegment) {
            if (points.size() > kMaxPoints) return;
            const Waypoint point = read(element);
            if (startsSegment && !points.empty()) noteGap(points.back(), point);
            points.push_back(point);
            checkPointCount(points.size(), point.source, diagnostics_);
        });
        warnOfGaps();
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

    void noteGap(const Waypoint& before, const Waypoint& after) {
        const double gap = groundDistance(before.position, after.position);
        if (gap < kNotableGap || before.position == Vec2{} || after.position == Vec2{}) return;
        gaps_.emplace_back(gap, after.source);
    }

    void warnOfGaps() {
        if (gaps_.empty() || diagnostics_.hasErrors()) return;
        const auto [metres, source] = std::ranges::max(gaps_, {}, [](const auto& gap) { return gap.first; });
        diagnostics_.warning(
            source, fmt::format("this segment starts {:.0f} m from the end of the last{}, and the road "
                                "crosses the gap; to part them, give each its own <trk>",
                                metres, gaps_.size() > 1 ? fmt::format(" (the widest of {} gaps)", gaps_.size()) : ""));
    }

    PositionFinder& places_;
    Diagnostics& diagnostics_;
    std::vector<std::pair<double, SourcePosition>> gaps_;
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
    if (!parseXml(utf8, document, diagnostics)) return std::nullopt;
    const pugi::xml_node root = document.document_element();
    const SourcePosition start = positionAt(utf8, offsetOf(root));
    if (!isNamed(root, "gpx")) {
        diagnostics.error(start, fmt::format("this XML holds {}, not 'gpx'; export it as GPX", excerpt(root.name())));
        return std::nullopt;
    }

    PositionFinder places(utf8);
    std::vector<MapFeature> features;
    MessagesByLine messages;
    for (const pugi::xml_node child : root) {
        if (!isNamed(child, "trk") && !isNamed(child, "rte")) continue;
        MapFeature& feature = features.emplace_back();
        Diagnostics found(diagnostics.file());
        LinePart points = GpxPointReader(places, found).pointsOf(child);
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
    for (const pugi::xml_node owner : {childNamed(root, "metadata"), root}) {
        if (line->name.empty()) line->name = gpxName(owner);
    }
    return diagnostics.hasErrors() ? std::nullopt : line;
}

}  // namespace hairpin::road
