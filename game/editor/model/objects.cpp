#include "game/editor/model/objects.hpp"

#include "game/editor/model/actions.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/track_lists.hpp"
#include "road/build/stretch.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

constexpr double kDecimetres = 10;

struct Spot {
    double place = 0;
    double offset = 0;  ///< right of the centreline
    double halfWidth = 0;
};

std::optional<Spot> spotAt(const Document& document, Vec2 position) {
    const std::optional<Outline> outline = Outline::of(document.track());
    if (!outline || !document.valid()) return std::nullopt;
    const CurvePlace nearest = outline->nearest(position);
    return Spot{nearest.place, dot(position - nearest.position, outline->line().path().normal(nearest.u)),
                document.level()->road.widthAt(nearest.distance) / 2};
}

void putAside(road::SceneryRule& rule, const Spot& spot, double clearance) {
    if (rule.side == road::Side::Over) return;
    if (rule.side != road::Side::Both) rule.side = spot.offset < 0 ? road::Side::Left : road::Side::Right;
    rule.offset = rounded(std::max(std::abs(spot.offset) - spot.halfWidth, clearance), kDecimetres);
}

/// Near the middle it goes to the very middle, which a hand seldom finds.
void putAside(road::ItemRule& rule, const Spot& spot, double /*clearance*/) {
    const double reach = std::floor(spot.halfWidth - 1);
    const bool central = std::abs(spot.offset) < 1 || rule.width >= 2 * spot.halfWidth;
    rule.offset = central ? 0 : rounded(std::clamp(spot.offset, -reach, reach), kDecimetres);
}

void putAside(road::Building& building, const Spot& spot, double /*clearance*/) {
    building.offset = std::round(
        std::copysign(std::max(std::abs(spot.offset) - building.depth / 2, spot.halfWidth + 2), spot.offset));
}

template <typename Entry>
Entry movedTo(Entry entry, const Spot& spot, double clearance) {
    if (const road::WaypointRange range = rangeOf(entry); range.from == range.to)
        setRange(entry, {spot.place, spot.place});
    putAside(entry, spot, clearance);
    return entry;
}

template <typename Entry>
ObjectId idOf(int index) {
    return {ObjectEntry(Entry{}).index(), index};
}

}  // namespace

std::vector<PlanObject> objectsOf(const road::Track& track, const road::Road& road) {
    std::vector<PlanObject> objects;
    const auto add = [&](ObjectId id, double distance, double offset, road::WaypointRange range) {
        const Vec2 along = road.positionAt(distance + 1) - road.positionAt(distance - 1);
        const Vec2 heading = along / std::max(length(along), 1 / kMillimetres);
        objects.push_back(
            {id, road.positionAt(distance) + road::rightOf(heading) * offset, heading, range.from != range.to});
    };
    for (int index = 0; index < std::ssize(track.buildings); ++index) {
        const road::Building& building = track.buildings[index];
        add(idOf<road::Building>(index), road.distanceOfWaypoint(building.at),
            building.offset + std::copysign(building.depth / 2, building.offset), {});
    }
    for (const road::Prop& prop : road.props) {
        if (prop.role == road::PropRole::Authored)
            add(idOf<road::SceneryRule>(prop.index), prop.distance, prop.offset, track.scenery[prop.index].range);
    }
    for (int index = 0; index < std::ssize(track.items); ++index) {
        const road::ItemRule& rule = track.items[index];
        const road::Stretch stretch = road::stretchOf(rule.range, road);
        for (int i = 0; stretch.from + i * rule.every <= stretch.to; ++i)
            add(idOf<road::ItemRule>(index), stretch.from + i * rule.every, rule.offset.value_or(0), rule.range);
    }
    return objects;
}

std::optional<ObjectEntry> entryOf(const road::Track& track, ObjectId id) {
    std::optional<ObjectEntry> found;
    const auto look = [&]<typename Entry>(const std::vector<Entry>& list) {
        if (id == idOf<Entry>(id.index) && id.index >= 0 && id.index < std::ssize(list)) found = list[id.index];
    };
    look(track.scenery);
    look(track.items);
    look(track.buildings);
    return found;
}

std::optional<ObjectId> placeObject(Document& document, ObjectEntry entry, Vec2 position, double clearance) {
    const std::optional<Spot> spot = spotAt(document, position);
    return std::visit(
        [&]<typename Entry>(const Entry& each) -> std::optional<ObjectId> {
            if (!spot || !addEntry(document, movedTo(each, *spot, clearance))) return std::nullopt;
            return idOf<Entry>(static_cast<int>((document.track().*kListOf<Entry>).size()) - 1);
        },
        entry);
}

bool moveObject(Document& document, ObjectId id, Vec2 position, double clearance) {
    const std::optional<ObjectEntry> entry = entryOf(document.track(), id);
    const std::optional<Spot> spot = spotAt(document, position);
    return entry && spot &&
           std::visit([&](const auto& each) { return setEntry(document, id.index, movedTo(each, *spot, clearance)); },
                      *entry);
}

bool removeObject(Document& document, ObjectId id) {
    const std::optional<ObjectEntry> entry = entryOf(document.track(), id);
    return entry &&
           std::visit([&]<typename Entry>(const Entry&) { return removeEntry<Entry>(document, id.index); }, *entry);
}

}  // namespace hairpin::editor::model
