#pragma once

#include <cstdint>

#include "game/editor/model/document.hpp"

/// The editor's actions. Each is one named step to undo, or part of the current gesture, and returns whether it changed
/// anything: one that doesn't apply, or has an index out of range, does nothing. Places given by the mouse are rounded
/// to the centimetre. Whatever is placed by waypoint stays where it is on the ground.
namespace hairpin::editor::model {

/// Whether a Bézier handle that is in line with its opposite stays so.
enum class Handles : std::uint8_t { KeepInLine, Break };

/// Adds a point and selects it: to a loop, where it makes the least detour; to a stage, after the last point, or before
/// the first if that alone is selected. A Bézier gets an anchor with its handles.
bool addPoint(Document& document, road::Vec2 position);
/// Adds a point on the curve, at a place counted in waypoints, and selects it. A Bézier keeps its shape.
bool insertPoint(Document& document, double place);
/// Takes a point to a position, and the rest of the selection along if it is selected. Anchors carry their handles.
bool dragPoint(Document& document, int index, road::Vec2 position, Handles handles = Handles::KeepInLine);
bool nudgeSelection(Document& document, road::Vec2 by, Handles handles = Handles::KeepInLine);
/// Points or bends. An anchor goes with its handles, and a handle alone stays. Refuses to leave too few for a road.
bool deleteSelection(Document& document);

/// Exactly, and that point alone (with its handles).
bool setPosition(Document& document, int index, road::Vec2 position);
/// Puts the handles of each selected anchor back in line.
bool alignHandles(Document& document);

/// Starts a loop at this point or bend.
bool setStart(Document& document, int index);
/// A loop keeps its start. Left and right change places.
bool reverse(Document& document);
bool setClosed(Document& document, bool closed);
/// Lengths and heights, about the first point. Widths stay.
bool scale(Document& document, double factor);
/// To Bézier keeps the shape; from Bézier keeps the anchors.
bool setSpline(Document& document, road::SplineKind kind);

bool setBend(Document& document, int index, const road::Bend& bend);
/// Before `index`, which may be the number of bends; selects it.
bool insertBend(Document& document, int index, const road::Bend& bend);

bool addCheckpoint(Document& document, double place);
bool moveCheckpoint(Document& document, int index, double place);
bool removeCheckpoint(Document& document, int index);

bool addSection(Document& document, const road::Section& section);
bool setSection(Document& document, int index, const road::Section& section);
bool removeSection(Document& document, int index);

bool addScenery(Document& document, const road::SceneryRule& rule);
bool setScenery(Document& document, int index, const road::SceneryRule& rule);
bool removeScenery(Document& document, int index);

}  // namespace hairpin::editor::model
