#include "road/import/places/map_drive.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include "road/import/projection.hpp"
#include "road/import/ways/find_circuit.hpp"
#include "road/import/ways/find_route.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

using Streets = std::vector<const MapData::Street*>;

constexpr double kFurthestStop = 1000;
constexpr double kUnremarkableMiss = 100;
constexpr std::string_view kNoRoads = "there are no roads in this map; export it again, with its ways and their nodes";
constexpr double kFurthestStartLine = 80;

std::vector<Way> waysOf(const Streets& streets) {
    std::vector<Way> ways;
    for (const MapData::Street* street : streets) ways.push_back({street->places, street->oneWay, street->cost});
    return ways;
}

Streets streetsWhere(const std::vector<MapData::Street>& all, auto wanted) {
    Streets streets;
    for (const MapData::Street& street : all) {
        if (wanted(street)) streets.push_back(&street);
    }
    return streets;
}

MapDrive driveAlong(const std::vector<WayStep>& steps, const std::vector<Way>& ways, const Streets& streets) {
    MapDrive drive;
    for (const WayStep& step : steps)
        drive.steps.push_back({ways[step.way].places[step.from], ways[step.way].places[step.to],
                               step.way < streets.size() ? streets[step.way] : nullptr});
    return drive;
}

double metresOf(const MapDrive& drive) {
    double metres = 0;
    for (const MapDrive::Step& step : drive.steps) metres += groundDistance(step.from, step.to);
    return metres;
}

/// The name that more than half of it has, if any.
std::string mainName(const MapDrive& drive) {
    std::map<std::string_view, double> metres;
    for (const MapDrive::Step& step : drive.steps) {
        if (step.street != nullptr) metres[step.street->name] += groundDistance(step.from, step.to);
    }
    const double half = metresOf(drive) / 2;
    const auto found = std::ranges::find_if(metres, [=](const auto& each) { return each.second > half; });
    return found != metres.end() ? std::string(found->first) : "";
}

/// Makes a lap begin where it is nearest a place, if it comes near enough.
bool startNear(MapDrive& lap, Vec2 place) {
    const Projection around({place, place});
    double least = kFurthestStartLine;
    std::optional<std::pair<std::size_t, double>> best;
    for (std::size_t i = 0; i < lap.steps.size(); ++i) {
        const Vec2 from = around.toMetres(lap.steps[i].from);
        const Vec2 step = around.toMetres(lap.steps[i].to) - from;
        const double share = dot(step, step) > 0 ? std::clamp(-dot(from, step) / dot(step, step), 0.0, 1.0) : 0;
        if (length(from + step * share) >= least) continue;
        least = length(from + step * share);
        best = {i, share};
    }
    if (!best) return false;
    std::rotate(lap.steps.begin(), lap.steps.begin() + static_cast<std::ptrdiff_t>(best->first), lap.steps.end());
    lap.steps.push_back(lap.steps.front());
    lap.steps.front().from = lap.steps.back().to = lerp(lap.steps.front().from, lap.steps.front().to, best->second);
    return true;
}

Vec2 middleOfLongestStraight(const MapDrive& lap) {
    constexpr double kStraightness = 0.998;
    constexpr std::size_t kMostStraightSteps = 200;
    Vec2 middle = lap.steps.front().from;
    double longest = 0;
    for (std::size_t first = 0; first < lap.steps.size(); ++first) {
        double along = 0;
        for (std::size_t count = 0; count < std::min(kMostStraightSteps, lap.steps.size()); ++count) {
            const MapDrive::Step& step = lap.steps[(first + count) % lap.steps.size()];
            along += groundDistance(step.from, step.to);
            if (groundDistance(lap.steps[first].from, step.to) < kStraightness * along) break;
            if (along <= longest) continue;
            longest = along;
            middle = lerp(lap.steps[first].from, step.to, 0.5);
        }
    }
    return middle;
}

/// At the map's start line; failing that beside the pit lane, and failing that on the longest straight.
void findStart(MapDrive& lap, std::optional<Vec2> given, const MapData& map,
               const std::vector<MapData::Street>& streets) {
    std::vector<Vec2> candidates = map.startLines;
    if (given) candidates.insert(candidates.begin(), *given);
    Streets pits = streetsWhere(streets, [](const MapData::Street& street) {
        return street.sideTrack && street.places.front() != street.places.back();
    });
    std::ranges::stable_sort(pits, std::greater(), [](const MapData::Street* street) {
        return groundDistance(street->places.front(), street->places.back());
    });
    if (!pits.empty()) candidates.push_back(lerp(pits.front()->places.front(), pits.front()->places.back(), 0.5));
    if (std::ranges::none_of(candidates, [&](Vec2 place) { return startNear(lap, place); }))
        startNear(lap, middleOfLongestStraight(lap));
}

std::optional<MapDrive> lapOf(const Streets& streets) {
    std::vector<Way> ways = waysOf(streets);
    MapDrive lap = driveAlong(findCircuit(ways), ways, streets);
    lap.circuit = true;
    return metresOf(lap) >= kMinRoadLength ? std::optional(std::move(lap)) : std::nullopt;
}

std::vector<MapDrive> circuitsOf(const MapData& map) {
    std::vector<MapDrive> laps;
    for (const MapData::Circuit& circuit : map.circuits) {
        std::optional<MapDrive> lap =
            lapOf(streetsWhere(circuit.streets, [](const auto& street) { return !street.sideTrack; }));
        if (!lap) continue;
        lap->name = circuit.name;
        findStart(*lap, circuit.start, map, circuit.streets);
        laps.push_back(std::move(*lap));
    }
    // A kart track is the circuit of a map that has no other.
    for (const bool sideTracks : {false, true}) {
        if (!laps.empty()) break;
        std::optional<MapDrive> lap = lapOf(streetsWhere(
            map.streets, [=](const auto& street) { return street.raceway && (sideTracks || !street.sideTrack); }));
        if (!lap) continue;
        lap->name = mainName(*lap);
        findStart(*lap, std::nullopt, map, map.streets);
        laps.push_back(std::move(*lap));
    }
    return laps;
}

std::optional<MapDrive> chooseCircuit(const MapData& map, std::optional<int> wanted, Diagnostics& diagnostics) {
    std::vector<MapDrive> laps = circuitsOf(map);
    if (laps.empty()) {
        diagnostics.error(
            {},
            map.streets.empty()
                ? std::string(kNoRoads)
                : "there is no whole circuit in this map; give the ends of a drive, as --from LAT,LON --to LAT,LON");
        return std::nullopt;
    }
    if (wanted.value_or(0) >= std::ssize(laps)) {
        diagnostics.error(
            {}, fmt::format("this map's circuits are numbered from 0 to {}; change --feature", laps.size() - 1));
        return std::nullopt;
    }
    const auto chosen = wanted ? laps.begin() + *wanted : std::ranges::max_element(laps, {}, metresOf);
    if (!wanted && laps.size() > 1) {
        diagnostics.warning(
            {},
            fmt::format(
                "of this map's {} circuits the longest is read, which is number {}, {}; choose another with --feature",
                laps.size(), chosen - laps.begin(), excerpt(chosen->name)));
    }
    return std::move(*chosen);
}

std::optional<MapDrive> chooseRoute(const MapData& map, std::span<const Vec2> stops, Diagnostics& diagnostics) {
    const Streets streets = streetsWhere(map.streets, [](const auto&) { return true; });
    std::vector<Way> ways = waysOf(streets);
    const FoundRoute route = findRoute(ways, stops);
    const auto worst = std::ranges::max_element(route.misses);
    if (worst == route.misses.end()) {
        diagnostics.error({}, std::string(kNoRoads));
    } else if (*worst > kFurthestStop) {
        const Vec2 stop = stops[worst - route.misses.begin()];
        diagnostics.error({}, fmt::format("the place {},{} is {:.1f} km from any road of this map that leads to the "
                                          "others; give the latitude first, and an extract that holds the whole drive",
                                          stop.y, stop.x, *worst / 1000));
    } else if (route.steps.empty()) {
        diagnostics.error({}, "the drive ends where it begins; for a round trip, add two places on the way with --via");
    } else {
        const Vec2 stop = stops[worst - route.misses.begin()];
        if (*worst > kUnremarkableMiss)
            diagnostics.warning(
                {}, fmt::format("the place {},{} is moved {:.0f} m, to the nearest road that leads to the others",
                                stop.y, stop.x, *worst));
        MapDrive drive = driveAlong(route.steps, ways, streets);
        drive.name = mainName(drive);
        return drive;
    }
    return std::nullopt;
}

}  // namespace

std::optional<MapDrive> chooseDrive(const MapData& map, const ImportOptions& options, Diagnostics& diagnostics) {
    return options.stops.empty() ? chooseCircuit(map, options.feature, diagnostics)
                                 : chooseRoute(map, options.stops, diagnostics);
}

}  // namespace hairpin::road::places
