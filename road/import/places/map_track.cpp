#include "road/import/places/map_track.hpp"

#include <functional>
#include <map>
#include "road/import/places/site.hpp"
#include "road/import/places/surroundings.hpp"
#include "road/import/point_line.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

constexpr std::string_view kMapCredit = "Map data © OpenStreetMap contributors";
constexpr double kRoundTripGap = 50;
/// Where the map gives no width. A street is made a little wider than life, to leave room for racing.
constexpr double kRacewayWidth = 12;
constexpr double kNarrowestStreet = 9.5;
constexpr double kLaneWidth = 3.4;
/// A shorter tunnel is an underpass or an archway, and a shorter bridge a culvert.
constexpr double kShortestStructure = 16;
constexpr double kShortestNamed = 25;

const MapData::Street kUnmapped;

/// The street that each segment of the road runs along.
std::vector<const MapData::Street*> streetsAlong(const MapDrive& drive, const Site& site) {
    constexpr double kSmoothingSlack = 40;
    const Road& road = site.road();
    std::vector<const MapData::Street*> streets;
    double reached = 0;
    for (const MapDrive::Step& step : drive.steps) {
        const double furthest = std::min(reached + groundDistance(step.from, step.to) + kSmoothingSlack, road.length());
        reached = site.locate(site.projection().toMetres(step.to), reached, furthest).x;
        streets.resize(std::max<std::size_t>(streets.size(), road.indexAt(reached)),
                       step.street != nullptr ? step.street : &kUnmapped);
    }
    streets.resize(road.segments.size(), streets.empty() ? &kUnmapped : streets.back());
    return streets;
}

template <typename Property>
auto along(const std::vector<const MapData::Street*>& streets, Property property) {
    std::vector<std::decay_t<std::invoke_result_t<Property, const MapData::Street&>>> values;
    values.reserve(streets.size());
    for (const MapData::Street* street : streets) values.push_back(std::invoke(property, *street));
    return values;
}

template <typename Value>
Value commonest(const std::vector<Value>& values) {
    std::map<Value, std::size_t> counts;
    forEachRun(values, [&](std::size_t from, std::size_t to, Value value) { counts[value] += to - from; });
    return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
}

int lanesOf(const MapData::Street& street) {
    return street.lanes > 0 ? street.lanes : street.raceway ? 1 : 2;
}

double widthOf(const MapData::Street& street) {
    if (street.width > 0) return tidyMetres(std::clamp(street.width, kMinWidth, kMaxWidth));
    return tidyMetres(std::max(street.raceway ? kRacewayWidth : kNarrowestStreet, kLaneWidth * street.lanes));
}

void describeRoad(Track& track, const MapDrive& drive, const Site& site) {
    const Road& road = site.road();
    const std::vector<const MapData::Street*> streets = streetsAlong(drive, site);
    const auto addSections = [&]<typename Value>(const std::vector<Value>& values, Value usual,
                                                 std::optional<Value> Section::*key) {
        forEachRun(values, [&](std::size_t from, std::size_t to, Value value) {
            if (value == usual || static_cast<double>(to - from) < kShortestStructure ||
                track.sections.size() >= kMaxPlacements / 2)
                return;
            track.sections.push_back({site.rangeOf(static_cast<double>(from) * road.segmentLength,
                                                   static_cast<double>(to) * road.segmentLength)});
            track.sections.back().*key = value;
        });
    };
    const std::vector<int> lanes = along(streets, lanesOf);
    track.lanes = commonest(lanes);
    addSections(along(streets, &MapData::Street::structure), Structure::None, &Section::structure);
    addSections(along(streets, &MapData::Street::surface), Surface::Asphalt, &Section::surface);
    addSections(lanes, track.lanes, &Section::lanes);
    if (!drive.circuit && commonest(along(streets, &MapData::Street::oneWay)) == 0) track.oncoming = track.lanes / 2;

    const std::vector<double> widths = along(streets, widthOf);
    track.width = commonest(widths);
    for (std::size_t i = 0; i < track.points.size(); ++i) {
        const double width = widths[road.wrapIndex(road.indexAt(road.waypointDistances[i]))];
        if (width != track.width) track.points[i].width = width;
    }
    const auto nameOf = [](const MapData::Street& street) { return std::string_view(street.name); };
    forEachRun(along(streets, nameOf), [&](std::size_t from, std::size_t to, std::string_view name) {
        const bool known =
            name.empty() || name == drive.name || (!track.names.empty() && name == track.names.back().text);
        if (!known && static_cast<double>(to - from) >= kShortestNamed && track.names.size() < kMaxPlacements)
            track.names.push_back({site.placeOf(static_cast<double>(from) * road.segmentLength), std::string(name)});
    });
}

}  // namespace

bool isRaceway(const MapDrive& drive) {
    const auto onRaceway = [](const MapDrive::Step& step) { return step.street != nullptr && step.street->raceway; };
    return 2 * std::ranges::count_if(drive.steps, onRaceway) > std::ssize(drive.steps);
}

std::optional<Track> trackFromDrive(const MapDrive& drive, const MapData& map, std::optional<bool> closed,
                                    Diagnostics& diagnostics) {
    PointLine line{.points = {{.position = drive.steps.front().from}},
                   .inDegrees = true,
                   .name = drive.name,
                   .origin = LineOrigin::Planned};
    const Setting setting = isRaceway(drive) ? Setting::Raceway
                            : drive.circuit  ? Setting::StreetCircuit
                                             : Setting::Road;
    // A street is straight between its nodes, which the smoothing would otherwise round into a curve.
    constexpr double kLongestStep = 12;
    for (const MapDrive::Step& step : drive.steps) {
        const double metres = groundDistance(step.from, step.to);
        const int parts = setting == Setting::Raceway ? 1 : std::min(1 + static_cast<int>(metres / kLongestStep), 4);
        for (int part = 1; part <= parts; ++part)
            line.points.push_back({.position = lerp(step.from, step.to, static_cast<double>(part) / parts)});
    }
    const bool loop = drive.circuit || groundDistance(drive.steps.front().from, drive.steps.back().to) < kRoundTripGap;
    std::optional<Track> track = trackFromLine(std::move(line), {.closed = closed.value_or(loop)}, diagnostics);
    std::optional<Site> site = track ? Site::of(*track, diagnostics) : std::nullopt;
    if (!site) return std::nullopt;
    track->credit = kMapCredit;
    describeRoad(*track, drive, *site);
    site = Site::of(*track, diagnostics);
    if (!site) return std::nullopt;
    addSurroundings(*track, *site, map, setting);
    return track;
}

std::string themeFor(const Track& track, bool raceway) {
    constexpr double kMountainHeight = 1000;
    constexpr double kMountainRise = 120;
    constexpr double kTownShare = 0.4;
    if (raceway) return "parkland";
    const auto pointsUnder = [&](const auto& entries, auto counts) {
        double points = 0;
        for (const auto& entry : entries) points += counts(entry) ? entry.range.to - entry.range.from : 0;
        return points / static_cast<double>(track.points.size());
    };
    const auto steep = [](const LandSurvey& land) { return std::max(land.leftFar, land.rightFar) > kMountainRise; };
    const auto high = [](const Waypoint& point) { return point.height.value_or(0) > kMountainHeight; };
    if (pointsUnder(track.areas, [](const Area& area) { return area.level == 0; }) > 0.1) return "coast";
    if (std::ranges::any_of(track.points, high) ||
        2 * std::ranges::count_if(track.land, steep) > std::ssize(track.land))
        return "alpine";
    return pointsUnder(track.scenery, [](const SceneryRule& rule) { return rule.run == RunStyle::Village; }) >
                   kTownShare
               ? "city"
               : "autumn";
}

}  // namespace hairpin::road::places
