#pragma once

#include "game/editor/model/anchors.hpp"

namespace hairpin::editor::model {

/// Indices into anchorsOf(track), in driving order. On a loop it may pass the start line.
using AnchorRun = std::vector<int>;

/// The unbroken runs of selected anchors, the longest first.
std::vector<AnchorRun> selectedRuns(const road::Track& track, const Selection& selection);

/// From the first to the last point of the longest run; nothing unless that has two or more.
std::optional<road::WaypointRange> selectedRange(const road::Track& track, const Selection& selection);

/// The points along a stretch of road, and so none of another that crosses it.
Selection pointsAlong(const road::Track& track, road::WaypointRange range);

/// From one anchor's index among the points to the next one's.
int strideOf(const road::Track& track);

}  // namespace hairpin::editor::model
