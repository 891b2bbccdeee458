#include "road/import/places/osm_tags.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include "road/import/ways/way.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

using Cover = MapData::Cover;

constexpr double kStoreyHeight = 3.1;
constexpr double kMetresPerFoot = 0.3048;

/// A route keeps to the main roads unless a lesser one is much shorter.
constexpr std::array<std::pair<std::string_view, double>, 13> kRoadCosts{{{"motorway", 1},
                                                                          {"trunk", 1},
                                                                          {"primary", 1},
                                                                          {"secondary", 1.1},
                                                                          {"tertiary", 1.2},
                                                                          {"raceway", 1.2},
                                                                          {"unclassified", 1.4},
                                                                          {"road", 1.4},
                                                                          {"residential", 1.5},
                                                                          {"living_street", 2},
                                                                          {"service", 3},
                                                                          {"busway", 3},
                                                                          {"track", 4}}};
constexpr double kPrivateCost = 3;

bool isAmong(std::string_view value, std::initializer_list<std::string_view> values) {
    return std::ranges::find(values, value) != values.end();
}

bool isSet(std::string_view value) {
    return !value.empty() && value != "no";
}

/// From the likes of `7`, `7,5 m`, `24 ft` and `24'`; 0 if it is no number.
double quantityIn(std::string_view value) {
    std::string text(trimmed(value));
    std::ranges::replace(text, ',', '.');
    double number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    const std::string_view unit = trimmed(end);
    return number > 0 && number < kLargestBuilding * 10
               ? number * (unit.starts_with('\'') || unit.starts_with('f') ? kMetresPerFoot : 1)
               : 0;
}

double costOf(const OsmTags& tags) {
    std::string_view kind = tags("highway");
    if (kind.ends_with("_link")) kind = kind.substr(0, kind.rfind('_'));
    const auto found = std::ranges::find(kRoadCosts, kind, &std::pair<std::string_view, double>::first);
    if (found == kRoadCosts.end() || tags("area") == "yes") return 0;
    const bool closed = isAmong(tags("access"), {"no", "private"}) || isAmong(tags("motor_vehicle"), {"no", "private"});
    return found->second * (closed ? kPrivateCost : 1);
}

int oneWayOf(const OsmTags& tags) {
    const std::string_view value = tags("oneway");
    if (isAmong(value, {"-1", "reverse"})) return -1;
    const bool implied =
        value.empty() && (isAmong(tags("junction"), {"roundabout", "circular"}) || tags("highway") == "motorway");
    return implied || isAmong(value, {"yes", "true", "1"}) ? 1 : 0;
}

Surface surfaceOf(const OsmTags& tags) {
    const std::string_view value = tags("surface");
    if (isAmong(value, {"ice", "snow"}) || tags("ice_road") == "yes") return Surface::Ice;
    const bool loose = isAmong(value, {"unpaved", "gravel", "fine_gravel", "compacted", "dirt", "earth", "ground",
                                       "grass", "sand", "mud", "clay", "pebblestone"});
    return loose || (value.empty() && tags("highway") == "track" && tags("tracktype") != "grade1") ? Surface::Dirt
                                                                                                   : Surface::Asphalt;
}

std::optional<Cover> coverOf(const OsmTags& tags) {
    const std::string_view building = tags("building");
    const std::string_view natural = tags("natural");
    const std::string_view use = tags("landuse");
    if (building == "grandstand" || tags("leisure") == "bleachers") return Cover::Grandstand;
    if (isSet(building) && building != "roof" && tags("location") != "underground") return Cover::Building;
    if (natural == "coastline") return Cover::Coast;
    if (natural == "water" || tags("waterway") == "riverbank" || isAmong(use, {"reservoir", "basin"}))
        return Cover::Water;
    if (natural == "wood" || isAmong(use, {"forest", "orchard"}) || isAmong(tags("leisure"), {"park", "garden"}))
        return Cover::Wood;
    if (natural == "grassland" || isAmong(use, {"farmland", "farm", "meadow", "vineyard"})) return Cover::Field;
    if (isAmong(tags("barrier"), {"guard_rail", "wall", "retaining_wall", "jersey_barrier", "tyres"}))
        return Cover::Barrier;
    return std::nullopt;
}

}  // namespace

MapData::Street streetOf(const OsmTags& tags) {
    const bool tunnel = isSet(tags("tunnel")) && tags("tunnel") != "culvert";
    MapData::Street street{
        .name = printable(trimmed(tags("name").empty() && tags("highway") != "raceway" ? tags("ref") : tags("name"))),
        .oneWay = oneWayOf(tags),
        .cost = costOf(tags),
        .structure = tunnel                  ? Structure::Tunnel
                     : isSet(tags("bridge")) ? Structure::Bridge
                                             : Structure::None,
        .surface = surfaceOf(tags),
        .lanes = std::min(static_cast<int>(quantityIn(tags("lanes"))), kMaxLanes),
        .width = quantityIn(tags("width")),
        .raceway = tags("highway") == "raceway" && tags("area") != "yes"};
    street.sideTrack =
        street.raceway && (isSideTrack(street.name) || isSideTrack(tags("raceway")) || isSet(tags("service")) ||
                           isAmong(tags("sport"), {"karting", "motocross", "rc_car", "cycling", "bmx"}));
    return street;
}

std::optional<MapData::Feature> featureOf(const OsmTags& tags) {
    const std::optional<Cover> cover = coverOf(tags);
    if (!cover) return std::nullopt;
    const double height = quantityIn(tags("height"));
    return MapData::Feature{.cover = *cover,
                            .height = height > 0 ? height : kStoreyHeight * quantityIn(tags("building:levels"))};
}

bool isStartLine(std::string_view racewayOrRole) {
    return isAmong(racewayOrRole, {"start", "start_finish", "start-finish", "finish"});
}

}  // namespace hairpin::road::places
