#pragma once

#include <optional>
#include <vector>

#include "game/editor/model/draft.hpp"

/// Both kinds of curve as a list of the points that the road passes through, so that one edit serves both.
namespace hairpin::editor::model {

inline constexpr int kBezierStride = 3;

/// Whether it is a Bézier with a fitting number of points. Any other track's points are all anchors.
bool hasHandles(const road::Track& track);

struct Anchor {
    road::Waypoint point;
    std::optional<road::Waypoint> arriving;
    std::optional<road::Waypoint> leaving;
    std::optional<int> oldIndex;  ///< among the points before the edit
};

road::Waypoint newPoint(road::Vec2 position);

/// A Bézier loop's repeat of its first point is left out.
std::vector<Anchor> anchorsOf(const road::Track& track);

/// Makes these the track's points. Handles that are missing are made, in line; those that aren't needed are dropped.
void setAnchors(road::Track& track, std::vector<Anchor> anchors, bool withHandles);

/// setAnchors for anchors that are in their old order, which also keeps sections, scenery and checkpoints in place.
/// The new anchors become the selection.
void replaceAnchors(Draft& draft, const std::vector<Anchor>& anchors, road::SplineKind spline);

}  // namespace hairpin::editor::model
