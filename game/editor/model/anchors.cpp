#include "game/editor/model/anchors.hpp"

#include "game/editor/model/places.hpp"
#include "game/editor/model/rounding.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// A third of the way to the neighbour: opposite the other handle if there is one, and otherwise along `direction`.
road::Waypoint madeHandle(Vec2 anchor, Vec2 neighbour, const std::optional<road::Waypoint>& other, Vec2 direction) {
    if (other && other->position != anchor) direction = anchor - other->position;
    if (length(direction) == 0) direction = neighbour - anchor;
    const double share = length(direction) > 0 ? length(neighbour - anchor) / 3 / length(direction) : 0;
    return newPoint(rounded(anchor + direction * share, kMillimetres));
}

void completeHandles(std::vector<Anchor>& anchors, bool closed) {
    const std::size_t count = anchors.size();
    for (std::size_t i = 0; i < count; ++i) {
        Anchor& anchor = anchors[i];
        const Vec2 here = anchor.point.position;
        const bool first = !closed && i == 0;
        const bool last = !closed && i + 1 == count;
        const Vec2 previous = first ? here : anchors[(i + count - 1) % count].point.position;
        const Vec2 next = last ? here : anchors[(i + 1) % count].point.position;
        if (!anchor.arriving && !first) anchor.arriving = madeHandle(here, previous, anchor.leaving, previous - next);
        if (!anchor.leaving && !last) anchor.leaving = madeHandle(here, next, anchor.arriving, next - previous);
        if (first) anchor.arriving.reset();
        if (last) anchor.leaving.reset();
    }
}

}  // namespace

bool hasHandles(const road::Track& track) {
    const std::size_t count = track.points.size();
    if (track.spline != road::SplineKind::Bezier || count < kBezierStride) return false;
    return count % kBezierStride == 1
               ? !track.closed ||
                     length(track.points.back().position - track.points.front().position) < 1 / kMillimetres
               : track.closed && count % kBezierStride == 0;
}

road::Waypoint newPoint(Vec2 position) {
    return {.position = position, .source = kUnwritten};
}

std::vector<Anchor> anchorsOf(const road::Track& track) {
    const bool handles = hasHandles(track);
    const auto written = static_cast<int>(track.points.size());
    const int count = handles && track.closed ? written - written % kBezierStride : written;
    std::vector<Anchor> anchors;
    for (int i = 0; i < count; i += handles ? kBezierStride : 1) {
        Anchor anchor{.point = track.points[i], .oldIndex = i};
        if (handles && (track.closed || i > 0)) anchor.arriving = track.points[(i + count - 1) % count];
        if (handles && i + 1 < count) anchor.leaving = track.points[i + 1];
        anchors.push_back(anchor);
    }
    return anchors;
}

void setAnchors(road::Track& track, std::vector<Anchor> anchors, bool withHandles) {
    if (withHandles) completeHandles(anchors, track.closed);
    track.points.clear();
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        track.points.push_back(anchors[i].point);
        if (!withHandles) continue;
        for (const auto& handle : {anchors[i].leaving, anchors[(i + 1) % anchors.size()].arriving}) {
            if (handle) track.points.push_back(*handle);
        }
    }
}

void replaceAnchors(Draft& draft, const std::vector<Anchor>& anchors, road::SplineKind spline) {
    const road::Track before = draft.track;
    const bool withHandles = spline == road::SplineKind::Bezier && (hasHandles(before) || before.spline != spline);
    draft.track.spline = spline;
    setAnchors(draft.track, anchors, withHandles);

    std::vector<KeptPoint> kept;
    draft.selection.clear();
    int index = 0;
    for (const Anchor& anchor : anchors) {
        if (anchor.oldIndex) {
            kept.push_back({*anchor.oldIndex, index});
        } else {
            draft.selection.push_back(index);
        }
        index += withHandles ? kBezierStride : 1;
    }
    keepPlaces(before, draft.track, std::move(kept));
}

}  // namespace hairpin::editor::model
