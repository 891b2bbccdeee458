#pragma once

#include <variant>
#include "game/editor/model/document.hpp"

namespace hairpin::editor::model {

/// What stands at a spot on the plan, as its entry in the track.
using ObjectEntry = std::variant<road::SceneryRule, road::ItemRule, road::Building>;

struct ObjectId {
    std::size_t list = 0;  ///< as an ObjectEntry's index()
    int index = 0;

    friend bool operator==(ObjectId, ObjectId) = default;
};

struct PlanObject {
    ObjectId id;
    road::Vec2 position;
    road::Vec2 heading;
    bool inRow = false;
};

/// Each of a row has its own.
std::vector<PlanObject> objectsOf(const road::Track& track, const road::Road& road);
std::optional<ObjectEntry> entryOf(const road::Track& track, ObjectId id);

/// Adds one at a spot. `clearance` is the least metres from the road's edge for scenery that is not over the road.
std::optional<ObjectId> placeObject(Document& document, ObjectEntry entry, road::Vec2 position, double clearance);
/// A row keeps its stretch, and moves only nearer or further.
bool moveObject(Document& document, ObjectId id, road::Vec2 position, double clearance);
bool removeObject(Document& document, ObjectId id);

}  // namespace hairpin::editor::model
