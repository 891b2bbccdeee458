#include "tests/fuzz/track_harness.hpp"

#include <algorithm>
#include <stdexcept>

#include "road/build/build_road.hpp"
#include "road/check/faults.hpp"
#include "road/track/limits.hpp"
#include "road/track/read_track.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

void require(bool kept, const char* promise) {
    if (!kept) throw std::logic_error(promise);
}

/// Taken from the input's size, so that every input stays a plain track file.
ImportOptions optionsFor(std::size_t size) {
    switch (size % 16) {
        case 0: return {.closed = true};
        case 1: return {.closed = false};
        case 2: return {.feature = 1};
        case 3: return {.scale = 0.3};
        case 4: return {.length = 700};
        default: return {};
    }
}

bool withinLimits(const Track& track) {
    return std::all_of(track.points.begin(), track.points.end(), [&](const Waypoint& point) {
        const double width = point.width.value_or(track.width);
        return std::abs(point.position.x) <= kMaxCoordinate && std::abs(point.position.y) <= kMaxCoordinate &&
               std::abs(point.height.value_or(0)) <= kMaxCoordinate && width >= kMinWidth && width <= kMaxWidth;
    });
}

bool isFinite(const Road& road) {
    const auto finiteSegment = [](const Segment& s) {
        return std::isfinite(s.position.x + s.position.y + s.height + s.width + s.curvature);
    };
    const auto finiteProp = [](const Prop& prop) { return std::isfinite(prop.distance + prop.offset + prop.radius); };
    return std::all_of(road.segments.begin(), road.segments.end(), finiteSegment) &&
           std::all_of(road.props.begin(), road.props.end(), finiteProp);
}

/// A long road takes as long to build as a thousand short ones, so only one input in a few dozen gets that far.
bool worthBuilding(const Track& track, std::size_t size) {
    constexpr double kLongRoad = 5000;
    constexpr std::size_t kOneIn = 61;
    double metres = 0;
    for (const Bend& bend : track.bends) metres += bend.enter + bend.hold + bend.leave;
    for (std::size_t i = 1; i < track.points.size(); ++i) {
        metres += length(track.points[i].position - track.points[i - 1].position);
    }
    return metres < kLongRoad || metres > kMaxRoadLength || size % kOneIn == 0;
}

void requirePlacesInside(std::string_view bytes, const Diagnostics& diagnostics) {
    const auto lines = 1 + std::count_if(bytes.begin(), bytes.end(), [](char c) { return c == '\n' || c == '\r'; });
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        const SourcePosition place = diagnostic.position;
        require(place.line >= 1 && place.line <= lines && place.column >= 1, "a message points into the file");
    }
}

void requireSameAsToml(const Track& track, const Road& road) {
    Diagnostics diagnostics;
    const std::optional<Track> copy = parseTrack(trackToToml(track), "copy.toml", diagnostics);
    require(copy && copy->name == track.name, "a track that is written reads back");
    const std::optional<Road> rebuilt = buildRoad(*copy, diagnostics);
    require(rebuilt && rebuilt->hash == road.hash, "a track that is written builds the same road");
}

}  // namespace

bool exerciseReader(std::string_view bytes, std::string_view extension) {
    Diagnostics diagnostics;
    ImportOptions options = optionsFor(bytes.size());
    if (extension == "svg") options.length = options.length.value_or(300);
    const std::optional<Track> track = parseTrack(bytes, std::string("input.").append(extension), diagnostics, options);
    requireSoundReading(bytes, track, diagnostics);
    return track.has_value();
}

void requireSoundReading(std::string_view bytes, const std::optional<Track>& track, Diagnostics& diagnostics,
                         bool inLines) {
    require(track.has_value() != diagnostics.hasErrors(), "there is either a track or an error");
    require(!track || withinLimits(*track), "a track is within the limits");
    if (track && worthBuilding(*track, bytes.size())) {
        const std::optional<Road> road = buildRoad(*track, diagnostics);
        require(road.has_value() != diagnostics.hasErrors(), "there is either a road or an error");
        require(!road || isFinite(*road), "a road's numbers are finite");
        if (road) warnOfFaults(*track, *road, diagnostics);
        if (road) requireSameAsToml(*track, *road);
    }
    if (inLines) requirePlacesInside(bytes, diagnostics);
}

}  // namespace hairpin::testing
