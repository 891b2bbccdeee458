#include "road/import/places/osm_gatherer.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "road/import/places/osm_tags.hpp"
#include "road/import/ways/way.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road::places {
namespace {

/// Nodes, and the members of ways and relations; a way or a relation itself counts as several.
constexpr std::size_t kMostOsmParts = 40'000'000;
constexpr std::size_t kPartsPerObject = 8;
constexpr std::size_t kNameBytesPerPart = 16;

OsmTags tagsOf(const OsmObject& object) {
    return [&object](const char* key) {
        const auto found = std::ranges::find(object.tags, key, &std::pair<std::string, std::string>::first);
        return found != object.tags.end() ? std::string_view(found->second) : std::string_view();
    };
}

template <typename Entry, typename Key>
void keepFirstOfEach(std::vector<Entry>& entries, Key key) {
    if (!std::ranges::is_sorted(entries, {}, key)) std::ranges::stable_sort(entries, {}, key);
    entries.erase(std::ranges::unique(entries, {}, key).begin(), entries.end());
}

}  // namespace

void OsmGatherer::count(std::size_t parts) {
    parts_ += parts;
    if (parts_ > kMostOsmParts)
        throw MapRefusal(fmt::format("this map is over the limit of {} nodes and members; use a smaller extract",
                                     readableNumber(kMostOsmParts)));
}

void OsmGatherer::add(const OsmObject& object) {
    count(object.kind == OsmObject::Kind::Node ? 1 : kPartsPerObject + object.parts.size());
    for (const OsmObject::Part& part : object.parts) {
        if (part.kind == OsmObject::Kind::Node && part.place) nodes_.emplace_back(part.id, *part.place);
    }
    if (object.kind == OsmObject::Kind::Way) return addWay(object);
    if (object.kind == OsmObject::Kind::Relation) return addRelation(object);
    if (!object.place) return;
    nodes_.emplace_back(object.id, *object.place);
    if (isStartLine(tagsOf(object)("raceway"))) map_.startLines.push_back(object.place->degrees());
}

void OsmGatherer::addWay(const OsmObject& way) {
    if (way.parts.empty()) return;
    const OsmTags tags = tagsOf(way);
    Line line{.id = way.id, .firstRef = refs_.size(), .refs = way.parts.size(), .tagged = !way.tags.empty()};
    for (const OsmObject::Part& part : way.parts) refs_.push_back(part.id);
    if (!tags("highway").empty()) {
        line.street = static_cast<int>(streets_.size());
        count(streets_.emplace_back(streetOf(tags)).name.size() / kNameBytesPerPart);
    } else if (auto feature = featureOf(tags)) {
        features_.push_back({std::move(*feature), {way.kind, way.id}, {way.id}});
    }
    lines_.push_back(line);
}

void OsmGatherer::addRelation(const OsmObject& relation) {
    const OsmTags tags = tagsOf(relation);
    if (tags("type") == "circuit" || tags("route") == "raceway") return addCircuit(relation);
    std::optional<MapData::Feature> feature = tags("type") == "multipolygon" ? featureOf(tags) : std::nullopt;
    if (!feature) return;
    PendingFeature& area = features_.emplace_back(PendingFeature{std::move(*feature), {relation.kind, relation.id}});
    for (const OsmObject::Part& member : relation.parts) {
        if (member.kind == OsmObject::Kind::Way)
            (member.role == "inner" ? area.inner : area.outer).push_back(member.id);
    }
}

void OsmGatherer::addCircuit(const OsmObject& relation) {
    PendingCircuit& circuit =
        circuits_.emplace_back(PendingCircuit{relation.id, printable(trimmed(tagsOf(relation)("name")))});
    count(circuit.name.size() / kNameBytesPerPart);
    for (const OsmObject::Part& member : relation.parts) {
        if (member.kind == OsmObject::Kind::Way) circuit.ways.emplace_back(member.id, isSideTrack(member.role));
        if (member.kind == OsmObject::Kind::Node && isStartLine(member.role) && !circuit.start)
            circuit.start = member.id;
    }
}

MapData OsmGatherer::finish() && {
    // Overpass repeats a relation's ways without their tags.
    std::ranges::stable_partition(lines_, &Line::tagged);
    keepFirstOfEach(nodes_, &Node::first);
    keepFirstOfEach(lines_, &Line::id);
    keepFirstOfEach(features_, &PendingFeature::source);
    keepFirstOfEach(circuits_, &PendingCircuit::id);
    for (const Line& line : lines_) {
        if (line.street >= 0 && streets_[line.street].cost > 0) addStreets(line, map_.streets);
    }
    for (PendingFeature& feature : features_) finishFeature(feature);
    for (const PendingCircuit& circuit : circuits_) finishCircuit(circuit);
    return std::move(map_);
}

std::optional<Vec2> OsmGatherer::findNode(OsmId id) const {
    const auto found = std::ranges::lower_bound(nodes_, id, {}, &Node::first);
    return found != nodes_.end() && found->first == id ? std::optional(found->second.degrees()) : std::nullopt;
}

const OsmGatherer::Line* OsmGatherer::findLine(OsmId id) const {
    const auto found = std::ranges::lower_bound(lines_, id, {}, &Line::id);
    return found != lines_.end() && found->id == id ? &*found : nullptr;
}

/// An extract may cut a way into several pieces.
std::vector<std::vector<Vec2>> OsmGatherer::piecesOf(const Line& line) {
    count(line.refs / 2);  // as many relations may name one long way
    std::vector<std::vector<Vec2>> pieces(1);
    for (const OsmId ref : std::span(refs_).subspan(line.firstRef, line.refs)) {
        if (const std::optional<Vec2> place = findNode(ref)) {
            pieces.back().push_back(*place);
        } else if (!pieces.back().empty()) {
            pieces.emplace_back();
        }
    }
    std::erase_if(pieces, [](const std::vector<Vec2>& piece) { return piece.size() < 2; });
    return pieces;
}

void OsmGatherer::addStreets(const Line& line, std::vector<MapData::Street>& streets, bool sideTrack) {
    for (std::vector<Vec2>& piece : piecesOf(line)) {
        MapData::Street& street = streets.emplace_back(line.street >= 0 ? streets_[line.street] : MapData::Street());
        count(1 + street.name.size() / kNameBytesPerPart);
        street.places = std::move(piece);
        street.sideTrack = street.sideTrack || sideTrack;
    }
}

void OsmGatherer::finishFeature(PendingFeature& pending) {
    std::vector<std::vector<Vec2>>& outlines = pending.feature.outlines;
    const auto addWhole = [&](OsmId id) {
        const Line* line = findLine(id);
        if (line == nullptr) return false;
        std::vector<std::vector<Vec2>> pieces = piecesOf(*line);
        const bool whole = pieces.size() == 1 && pieces.front().size() == line->refs;
        std::ranges::move(pieces, std::back_inserter(outlines));
        return whole;
    };
    // Without the shore round it, an island would be taken for the lake.
    if (std::ranges::count_if(pending.outer, addWhole) == std::ssize(pending.outer) && !outlines.empty()) {
        for (const OsmId id : pending.inner) addWhole(id);
    }
    if (!outlines.empty()) map_.features.push_back(std::move(pending.feature));
}

void OsmGatherer::finishCircuit(const PendingCircuit& pending) {
    MapData::Circuit circuit{.name = pending.name, .start = pending.start ? findNode(*pending.start) : std::nullopt};
    for (const auto& [id, sideTrack] : pending.ways) {
        if (const Line* line = findLine(id)) addStreets(*line, circuit.streets, sideTrack);
    }
    if (!circuit.streets.empty()) map_.circuits.push_back(std::move(circuit));
}

}  // namespace hairpin::road::places
