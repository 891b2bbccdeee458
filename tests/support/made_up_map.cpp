#include "tests/support/made_up_map.hpp"

#include <fmt/format.h>

#include "road/import/projection.hpp"

namespace hairpin::testing {
namespace {

std::string tagElements(std::string_view tags) {
    std::string elements;
    while (!tags.empty()) {
        const std::string_view tag = tags.substr(0, tags.find(';'));
        elements += fmt::format(R"(<tag k="{}" v="{}"/>)", tag.substr(0, tag.find('=')), tag.substr(tag.find('=') + 1));
        tags.remove_prefix(std::min(tags.size(), tag.size() + 1));
    }
    return elements;
}

}  // namespace

road::Vec2 MadeUpMap::degrees(road::Vec2 metres) {
    static const road::Projection kProjection({{7.5, 43.5}, {7.5, 43.5}});
    return kProjection.toDegrees(metres);
}

int MadeUpMap::node(road::Vec2 at, std::string_view tags) {
    int& id = ids_[{at.x, at.y}];
    if (id != 0) return id;
    id = ++lastId_;
    nodes_ += fmt::format("<node id=\"{}\" lat=\"{:.7f}\" lon=\"{:.7f}\">{}</node>\n", id, degrees(at).y, degrees(at).x,
                          tagElements(tags));
    return id;
}

int MadeUpMap::way(const std::vector<road::Vec2>& places, std::string_view tags) {
    std::string refs;
    for (const road::Vec2 place : places) refs += fmt::format(R"(<nd ref="{}"/>)", node(place));
    ways_ += fmt::format("<way id=\"{}\">{}{}</way>\n", ++lastId_, refs, tagElements(tags));
    return lastId_;
}

int MadeUpMap::box(road::Vec2 corner, road::Vec2 opposite, std::string_view tags) {
    return way({corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}, corner}, tags);
}

void MadeUpMap::relation(const std::vector<std::pair<int, std::string>>& members, std::string_view tags) {
    relations_ += fmt::format(R"(<relation id="{}">)", ++lastId_);
    for (const auto& [id, role] : members)
        relations_ += fmt::format(R"(<member type="way" ref="{}" role="{}"/>)", id, role);
    relations_ += tagElements(tags) + "</relation>\n";
}

std::string MadeUpMap::xml() const {
    return osmFileOf(nodes_ + ways_ + relations_);
}

std::string osmFileOf(std::string_view elements) {
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n{}</osm>\n", elements);
}

}  // namespace hairpin::testing
