#include "road/import/places/osm_pbf.hpp"

#include <fmt/format.h>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/reader.hpp>
#include <osmium/osm/segment.hpp>  // or clang-tidy takes its declaration for a slip for road::Segment

namespace hairpin::road::places {
namespace {

OsmObject::Kind kindOf(osmium::item_type type) {
    return type == osmium::item_type::node  ? OsmObject::Kind::Node
           : type == osmium::item_type::way ? OsmObject::Kind::Way
                                            : OsmObject::Kind::Relation;
}

std::optional<OsmPlace> placeAt(osmium::Location location) {
    return location.valid() ? std::optional(OsmPlace{location.x(), location.y()}) : std::nullopt;
}

OsmObject objectOf(const osmium::OSMObject& from) {
    OsmObject object{kindOf(from.type()), from.id()};
    for (const osmium::Tag& tag : from.tags()) object.tags.emplace_back(tag.key(), tag.value());
    // NOLINTBEGIN(cppcoreguidelines-pro-type-static-cast-downcast): libosmium's objects have no virtual functions
    if (object.kind == OsmObject::Kind::Node) {
        object.place = placeAt(static_cast<const osmium::Node&>(from).location());
    } else if (object.kind == OsmObject::Kind::Way) {
        for (const osmium::NodeRef& node : static_cast<const osmium::Way&>(from).nodes())
            object.parts.push_back({.id = node.ref(), .place = placeAt(node.location())});
    } else {
        for (const osmium::RelationMember& member : static_cast<const osmium::Relation&>(from).members())
            object.parts.push_back({.kind = kindOf(member.type()), .id = member.ref(), .role = member.role()});
    }
    // NOLINTEND(cppcoreguidelines-pro-type-static-cast-downcast)
    return object;
}

}  // namespace

void gatherPbf(const std::filesystem::path& file, OsmGatherer& gatherer) {
    try {
        // Given a relative name that looks like an address, libosmium would download it.
        osmium::io::Reader reader(osmium::io::File(std::filesystem::absolute(file).string(), "pbf"),
                                  osmium::osm_entity_bits::nwr, osmium::io::read_meta::no);
        if (reader.header().has_multiple_object_versions())
            throw MapRefusal("this is a map's history, not the map; use an extract whose name ends in .osm.pbf");
        while (const osmium::memory::Buffer buffer = reader.read()) {
            for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) gatherer.add(objectOf(object));
        }
        reader.close();
    } catch (const MapRefusal&) {
        throw;
    } catch (const std::exception& error) {
        throw MapRefusal(fmt::format("this is not a whole OpenStreetMap file: {}; fetch it again", error.what()));
    }
}

}  // namespace hairpin::road::places
