#include "road/import/geo/kml_line.hpp"

#include <algorithm>

#include "road/import/geo/kml_coordinates.hpp"
#include "road/import/geo/map_features.hpp"
#include "road/import/geo/pauses.hpp"
#include "road/text/charset.hpp"
#include "road/text/xml_document.hpp"

namespace hairpin::road {
namespace {

/// Heights count unless they are said to be from the ground. KML's own default is to clamp, but converters that
/// write true heights seldom name a mode.
bool hasTrueHeights(pugi::xml_node geometry, bool byDefault) {
    const std::string mode = textOf(childNamed(geometry, "altitudeMode"));
    return mode.empty() ? byDefault : mode == "absolute";
}

void dropFalseHeights(std::span<Waypoint> points, bool trueHeights) {
    const auto hasHeight = [](const Waypoint& point) { return point.height.value_or(0) != 0; };
    if (trueHeights && std::any_of(points.begin(), points.end(), hasHeight)) return;
    for (Waypoint& point : points) point.height.reset();
}

class PlacemarkReader {
public:
    PlacemarkReader(std::string_view utf8, Diagnostics& diagnostics) : coordinates_(utf8, diagnostics) {}

    /// Nothing after an error.
    std::optional<std::vector<MapFeature>> read(pugi::xml_node root) {
        findPlacemarks(root);
        return coordinates_.failed() ? std::nullopt : std::optional(std::move(features_));
    }

    const Pauses& pauses() const { return pauses_; }

private:
    void findPlacemarks(pugi::xml_node container) {
        for (const pugi::xml_node child : container) {
            if (isNamed(child, "Placemark")) {
                features_.push_back({.name = toUtf8(textOf(childNamed(child, "name")))});
                addGeometries(child, true);
            } else if (isNamed(child, "Document") || isNamed(child, "Folder")) {
                findPlacemarks(child);
            }
        }
    }

    void addGeometries(pugi::xml_node parent, bool outerTrueHeights) {
        const bool trueHeights = hasTrueHeights(parent, outerTrueHeights);
        for (const pugi::xml_node child : parent) {
            const std::string_view name = localName(child);
            if (name == "LineString" || name == "LinearRing") {
                addLine(child, hasTrueHeights(child, trueHeights));
            } else if (name == "Track" || name == "MultiTrack") {
                LinePart fixes;
                addFixes(child, trueHeights, fixes);
                if (addPart(std::move(fixes))) features_.back().origin = LineOrigin::Recorded;
            } else if (name == "MultiGeometry" || name == "Polygon" || name == "outerBoundaryIs") {
                addGeometries(child, trueHeights);
            }
        }
    }

    void addLine(pugi::xml_node line, bool trueHeights) {
        LinePart points;
        coordinates_.addList(childNamed(line, "coordinates"), points);
        dropFalseHeights(points, trueHeights);
        if (isNamed(line, "LinearRing") && !points.empty() && points.back().position != points.front().position) {
            points.push_back(points.front());
        }
        addPart(std::move(points));
    }

    /// The tracks of a MultiTrack are one recording with pauses.
    void addFixes(pugi::xml_node track, bool outerTrueHeights, LinePart& fixes) {
        const bool trueHeights = hasTrueHeights(track, outerTrueHeights);
        const std::size_t first = fixes.size();
        for (const pugi::xml_node child : track) {
            if (isNamed(child, "coord")) coordinates_.addFix(child, fixes);
            if (isNamed(child, "Track")) addFixes(child, trueHeights, fixes);
        }
        if (first > 0 && first < fixes.size()) pauses_.resumeAt(fixes[first]);
        if (isNamed(track, "Track")) dropFalseHeights(std::span(fixes).subspan(first), trueHeights);
    }

    bool addPart(LinePart points) {
        if (points.size() < 2) return false;
        features_.back().parts.push_back(std::move(points));
        return true;
    }

    KmlCoordinates coordinates_;
    std::vector<MapFeature> features_;
    Pauses pauses_;
};

const char* explainNoKmlLine(pugi::xml_node root) {
    const auto holds = [&](std::string_view name) {
        return !root.find_node([&](pugi::xml_node node) { return isNamed(node, name); }).empty();
    };
    if (holds("NetworkLink")) {
        return "this file only links to a map that is elsewhere; export the map itself, without a network link";
    }
    return holds("Point") ? "there are only pins here, which have no order; draw the road as a path, and export that"
                          : "there is no path, polygon or track of two or more points here; export one";
}

}  // namespace

std::optional<PointLine> readKmlLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    pugi::xml_document document;
    const pugi::xml_node root = parseXmlAs({"KML", "kml"}, utf8, document, diagnostics);
    if (root.empty()) return std::nullopt;
    PlacemarkReader reader(utf8, diagnostics);
    std::optional<std::vector<MapFeature>> features = reader.read(root);
    if (!features) return std::nullopt;
    if (std::all_of(features->begin(), features->end(), [](const MapFeature& each) { return each.parts.empty(); })) {
        diagnostics.error(positionAt(utf8, offsetOf(root)), explainNoKmlLine(root));
        return std::nullopt;
    }
    std::optional<PointLine> line = lineOfFeatures(std::move(*features), options.feature, "placemarks", diagnostics);
    if (line) reader.pauses().warnOfGap(*line, "give each its own placemark", diagnostics);
    return line;
}

}  // namespace hairpin::road
