#include "road/import/geo/geojson_properties.hpp"

#include "road/import/ways/way.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

/// Some exporters put the tags one level down.
std::string tagOf(const JsonValue& properties, std::string_view key) {
    return properties[key].text().value_or(properties["tags"][key].text().value_or(""));
}

FeatureKind kindOf(const JsonValue& properties) {
    const auto is = [&](std::string_view key, std::string_view value) { return tagOf(properties, key) == value; };
    if (is("area", "yes") || is("sport", "karting") || isSideTrack(tagOf(properties, "raceway")) ||
        isSideTrack(tagOf(properties, "service")) || isSideTrack(tagOf(properties, "role")))
        return FeatureKind::SideTrack;
    const JsonValue relations = properties["@relations"];
    for (std::size_t i = 0; i < relations.size(); ++i) {
        if (relations[i]["reltags"]["type"].text() != "circuit") continue;
        return isSideTrack(relations[i]["role"].text().value_or("")) ? FeatureKind::SideTrack
                                                                     : FeatureKind::CircuitMember;
    }
    return is("highway", "raceway") || is("type", "circuit") ? FeatureKind::Raceway : FeatureKind::Line;
}

}  // namespace

MapFeature featureOfProperties(const JsonValue& properties) {
    MapFeature feature{.kind = kindOf(properties)};
    for (const std::string_view key : {"name", "Name", "NAME", "title"}) {
        if (feature.name.empty()) feature.name = trimmed(tagOf(properties, key));
    }
    const std::string oneWay = tagOf(properties, "oneway");
    feature.oneWay = oneWay == "yes" || oneWay == "true" || oneWay == "1" ? 1 : oneWay == "-1" ? -1 : 0;
    return feature;
}

}  // namespace hairpin::road
