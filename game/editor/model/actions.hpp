#pragma once

#include <cstdint>

#include <span>
#include <string_view>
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

/// The pen: adds points in order after the last that is selected, or at the end, and selects the newest.
/// `straight` makes the road to the first of them an exact line.
bool drawPoints(Document& document, std::span<const road::Vec2> positions, bool straight = false);

/// These act on each unbroken run of selected points, and leave its ends where they are.
/// One point alone straightens the road to the next. What is straight already becomes curved again.
bool straighten(Document& document);
/// A circle's arc through the run's middle.
bool makeArc(Document& document);
/// With nothing selected, these three act on the whole track.
bool smooth(Document& document);
bool simplify(Document& document, double metres);
/// A run is flipped over the line between its ends, and the whole track from east to west.
bool mirror(Document& document);
/// The selection, or else the whole track, clockwise about its middle.
bool rotate(Document& document, double degrees);

/// The longest selected run and all that is placed along it, as a track file's text; empty for under two points.
std::string copySelection(const Document& document);
/// Goes on from the last selected point, or from the end, with the road of a track file's text, and selects that.
bool paste(Document& document, std::string_view text);

/// Lifts the later road of a crossing over the earlier.
bool makeOverpass(Document& document, const road::Fault& crossing);

/// Metres over the road, at a distance along it and an offset to its right.
using LandSampler = std::function<double(double distance, double offset)>;
/// Raises one side of a stretch by so many steps. A track that states no land first takes that of `automatic`.
bool raiseLand(Document& document, road::WaypointRange range, road::Side side, double steps,
               const LandSampler& automatic);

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

/// For sections, scenery, items, names, land, areas and buildings. Places are held to the road.
template <typename Entry>
bool addEntry(Document& document, Entry entry);
template <typename Entry>
bool setEntry(Document& document, int index, Entry entry);
template <typename Entry>
bool removeEntry(Document& document, int index);

}  // namespace hairpin::editor::model
