#include "road/import/geo/tcx_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/import/geo/map_features.hpp"
#include "road/import/geo/pauses.hpp"
#include "road/text/charset.hpp"
#include "road/text/position_finder.hpp"
#include "road/text/xml_document.hpp"

namespace hairpin::road {
namespace {

/// Reports the first bad number only, because a writer that gets one wrong gets them all wrong.
class RecordingReader {
public:
    RecordingReader(std::string_view utf8, Diagnostics& diagnostics) : places_(utf8), diagnostics_(diagnostics) {}

    /// Nothing after an error.
    std::optional<std::vector<MapFeature>> read(pugi::xml_node root) {
        findRecordings(root);
        return failed_ ? std::nullopt : std::optional(std::move(features_));
    }

    const Pauses& pauses() const { return pauses_; }

private:
    /// The first version of the format calls an activity a run.
    void findRecordings(pugi::xml_node parent) {
        for (const pugi::xml_node child : parent) {
            if (!isNamed(child, "Activity") && !isNamed(child, "Course") && !isNamed(child, "Run")) {
                findRecordings(child);
                continue;
            }
            LinePart fixes;
            addTracks(child, fixes);
            features_.push_back({.name = toUtf8(textOf(childNamed(child, "Name"))), .origin = LineOrigin::Recorded});
            if (fixes.size() > 1) features_.back().parts.push_back(std::move(fixes));
        }
    }

    void addTracks(pugi::xml_node parent, LinePart& fixes) {
        for (const pugi::xml_node child : parent) {
            if (isNamed(child, "Lap")) addTracks(child, fixes);
            if (!isNamed(child, "Track")) continue;
            const std::size_t first = fixes.size();
            for (const pugi::xml_node point : child) {
                if (isNamed(point, "Trackpoint")) addFix(point, fixes);
            }
            if (first > 0 && first < fixes.size()) pauses_.resumeAt(fixes[first]);
        }
    }

    /// A point without a position holds only a pulse or the like.
    void addFix(pugi::xml_node point, LinePart& fixes) {
        const SourcePosition source = places_.at(offsetOf(point));
        const pugi::xml_node position = childNamed(point, "Position");
        const std::optional<double> latitude = numberIn(childNamed(position, "LatitudeDegrees"));
        const std::optional<double> longitude = numberIn(childNamed(position, "LongitudeDegrees"));
        if (!latitude || !longitude) return;
        fixes.push_back({.position = {*longitude, *latitude},
                         .height = numberIn(childNamed(point, "AltitudeMeters")),
                         .source = source});
    }

    std::optional<double> numberIn(pugi::xml_node element) {
        const std::string text = textOf(element);
        const std::optional<double> value = xmlDecimal(text);
        if (!value && !text.empty() && !meansNone(text) && !std::exchange(failed_, true)) {
            diagnostics_.error(places_.at(offsetOf(element)),
                               fmt::format("'{}' is {}, which is not a number; write it like 47.25", localName(element),
                                           excerpt(text)));
        }
        return value;
    }

    PositionFinder places_;
    Diagnostics& diagnostics_;
    std::vector<MapFeature> features_;
    Pauses pauses_;
    bool failed_ = false;
};

}  // namespace

std::optional<PointLine> readTcxLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    pugi::xml_document document;
    const pugi::xml_node root = parseXmlAs({"TCX", "TrainingCenterDatabase"}, utf8, document, diagnostics);
    if (root.empty()) return std::nullopt;
    RecordingReader reader(utf8, diagnostics);
    std::optional<std::vector<MapFeature>> features = reader.read(root);
    if (!features) return std::nullopt;
    if (std::all_of(features->begin(), features->end(), [](const MapFeature& each) { return each.parts.empty(); })) {
        diagnostics.error(positionAt(utf8, offsetOf(root)),
                          "there is no activity or course with two or more positions here; export one that was "
                          "recorded outdoors, with GPS on");
        return std::nullopt;
    }
    std::optional<PointLine> line =
        lineOfFeatures(std::move(*features), options.feature, "activities and courses", diagnostics);
    if (line) reader.pauses().warnOfGap(*line, "split the recording there", diagnostics);
    return line;
}

}  // namespace hairpin::road
