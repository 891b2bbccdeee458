#include "road/import/geo/gpx_line.hpp"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "road/import/geo/line_choice.hpp"
#include "road/import/projection.hpp"
#include "road/text/charset.hpp"
#include "road/text/position_finder.hpp"
#include "road/text/xml_document.hpp"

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
std::string gpxName(pugi::xml_node root, pugi::xml_node line) {
    for (const pugi::xml_node owner : {line, childNamed(root, "metadata"), root}) {
        std::string name = toUtf8(textOf(childNamed(owner, "name")));
        if (!name.empty()) return name;
    }
    return {};
}

/// Calls `visit(point, startsSegment)` for the points of a <trk> or <rte>, for as long as it returns true.
template <typename Visitor>
void forEachGpxPoint(pugi::xml_node line, Visitor visit) {
    for (const pugi::xml_node child : line) {
        if (isNamed(child, "rtept") && !visit(child, false)) return;
        if (!isNamed(child, "trkseg")) continue;
        bool first = true;
        for (const pugi::xml_node point : child) {
            if (!isNamed(point, "trkpt") || textOf(childNamed(point, "fix")) == "none") continue;
            if (!visit(point, std::exchange(first, false))) return;
        }
    }
}

std::optional<double> gpxLength(pugi::xml_node line) {
    GroundTape tape;
    int count = 0;
    forEachGpxPoint(line, [&](pugi::xml_node point, bool /*startsSegment*/) {
        const std::optional<double> longitude = xmlDecimal(point.attribute("lon").value());
        const std::optional<double> latitude = xmlDecimal(point.attribute("lat").value());
        if (longitude && latitude) tape.extendTo({*longitude, *latitude});
        ++count;
        return true;
    });
    return count < 2 ? std::nullopt : std::optional(tape.metres().value_or(0));
}

class GpxPointReader {
public:
    GpxPointReader(std::string_view utf8, Diagnostics& diagnostics) : places_(utf8), diagnostics_(diagnostics) {}

    std::vector<Waypoint> pointsOf(pugi::xml_node line) {
        std::vector<Waypoint> points;
        forEachGpxPoint(line, [&](pugi::xml_node element, bool startsSegment) {
            const Waypoint point = read(element);
            if (startsSegment && !points.empty()) warnOfGap(points.back(), point);
            points.push_back(point);
            return checkPointCount(points.size(), point.source, diagnostics_) && !diagnostics_.hopeless();
        });
        return points;
    }

private:
    Waypoint read(pugi::xml_node element) {
        Waypoint point{.source = places_.at(offsetOf(element))};
        point.position.y = number(element, "lat", element.attribute("lat").value());
        point.position.x = number(element, "lon", element.attribute("lon").value());
        const pugi::xml_node elevation = childNamed(element, "ele");
        if (const std::string text = textOf(elevation); !text.empty()) point.height = number(elevation, "ele", text);
        return point;
    }

    double number(pugi::xml_node element, std::string_view name, std::string_view text) {
        if (const std::optional<double> value = xmlDecimal(text)) return *value;
        diagnostics_.error(
            places_.at(offsetOf(element)),
            text.empty() ? fmt::format(R"(this point has no '{0}'; add one, like {0}="47.25")", name)
                         : fmt::format("'{}' is {}, which is not a number; write it like 47.25", name, excerpt(text)));
        return 0;
    }

    void warnOfGap(const Waypoint& before, const Waypoint& after) {
        const double gap = groundDistance(before.position, after.position);
        if (gap < kNotableGap || diagnostics_.hasErrors()) return;
        diagnostics_.warning(after.source, fmt::format("this segment starts {:.0f} m from the end of the last, and the "
                                                       "road crosses the gap; to part them, give each its own <trk>",
                                                       gap));
    }

    PositionFinder places_;
    Diagnostics& diagnostics_;
};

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

    LineChoice choice(options.feature, "tracks and routes");
    pugi::xml_node chosen;
    for (const pugi::xml_node child : root) {
        if ((isNamed(child, "trk") || isNamed(child, "rte")) && choice.offer(gpxLength(child))) chosen = child;
    }
    if (!choice.anyLines()) {
        diagnostics.error(start, childNamed(root, "wpt").empty()
                                     ? "there is no track or route of two or more points here; export one"
                                     : "there are only waypoints here, which have no order; export a track or route");
        return std::nullopt;
    }
    if (!choice.check(diagnostics)) return std::nullopt;
    PointLine line{.points = GpxPointReader(utf8, diagnostics).pointsOf(chosen),
                   .inDegrees = true,
                   .name = gpxName(root, chosen),
                   .origin = isNamed(chosen, "trk") ? LineOrigin::Recorded : LineOrigin::Planned,
                   .onMap = true};
    if (diagnostics.hasErrors()) return std::nullopt;
    choice.explain(line, diagnostics);
    return line;
}

}  // namespace hairpin::road
