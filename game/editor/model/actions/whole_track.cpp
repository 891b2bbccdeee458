#include <algorithm>

#include "game/editor/model/actions.hpp"
#include "game/editor/model/anchors.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/places.hpp"
#include "game/editor/model/rounding.hpp"
#include "road/build/track_path.hpp"
#include "road/track/track_keys.hpp"
#include "road/track/turn_track.hpp"

namespace hairpin::editor::model {
namespace {

/// A Bézier loop may repeat its first point at its end, where it cannot stay when the order changes.
void dropRepeatedAnchor(road::Track& track) {
    if (!track.closed || !hasHandles(track) || track.points.size() % kBezierStride == 0) return;
    track.points.pop_back();
    const double last = lastPlace(track);
    movePlaces(track, last, [last](double place, RangeEnd) { return std::min(place, last); });
}

template <typename Value>
void startAt(std::vector<Value>& values, int start, Selection& selection) {
    if (values.empty()) return;
    const auto count = static_cast<int>(values.size());
    std::rotate(values.begin(), values.begin() + start, values.end());
    for (int& index : selection) index = (index - start + count) % count;
}

/// One anchor for each piece of the spline, with the handles that the spline derives. Repeated points are left out.
std::vector<Anchor> anchorsWithDerivedHandles(const road::Track& track, const road::TrackPath& spline) {
    const int pieces = spline.path.count();
    const auto handle = [&](road::Vec2 local) { return newPoint(rounded(spline.origin + local, kMillimetres)); };
    std::vector<Anchor> anchors;
    for (int i = 0; i < std::ssize(track.points); ++i) {
        const auto piece = static_cast<int>(spline.parameters[i]);
        if (piece < std::ssize(anchors) || (track.closed && piece >= pieces)) continue;
        anchors.push_back({track.points[i], handle(spline.path.pieces[(piece + pieces - 1) % pieces].endHandle),
                           handle(spline.path.pieces[piece % pieces].startHandle), i});
    }
    return anchors;
}

void convert(Draft& draft, const std::vector<Anchor>& anchors, road::SplineKind kind) {
    const Selection selected = draft.selection;
    replaceAnchors(draft, anchors, kind);
    for (int i = 0; i < std::ssize(anchors); ++i) {
        if (!std::binary_search(selected.begin(), selected.end(), anchors[i].oldIndex.value_or(-1))) continue;
        draft.selection.push_back(kind == road::SplineKind::Bezier ? i * kBezierStride : i);
    }
}

}  // namespace

bool setStart(Document& document, int index) {
    const road::Track& track = document.track();
    const bool oneShape = track.points.empty() || track.bends.empty();
    if (!track.closed || !oneShape || index < 0 || index >= lastPlace(track)) return false;
    const int start = anchorOf(track, index);
    return start != 0 && document.edit("Set start", [&](Draft& draft) {
        dropRepeatedAnchor(draft.track);
        startAt(draft.track.points, start, draft.selection);
        startAt(draft.track.bends, start, draft.selection);
        movePlaces(draft.track, lastPlace(draft.track), [start](double place, RangeEnd) { return place - start; });
    });
}

bool reverse(Document& document) {
    return document.edit("Reverse", [](Draft& draft) {
        dropRepeatedAnchor(draft.track);
        road::reverseTrack(draft.track);
        const auto count = static_cast<int>(draft.track.points.size() + draft.track.bends.size());
        const bool keepsFirst = draft.track.closed && !draft.track.points.empty();
        for (int& index : draft.selection) index = keepsFirst ? (count - index) % count : count - 1 - index;
    });
}

bool setClosed(Document& document, bool closed) {
    const road::Track& track = document.track();
    if (closed == track.closed) return false;
    return document.edit(closed ? "Close the loop" : "Open the loop", [&](Draft& draft) {
        draft.track.closed = closed;
        draft.track.laps = closed ? road::Track{}.laps : 1;
        if (hasHandles(track) && !hasHandles(draft.track)) setAnchors(draft.track, anchorsOf(track), true);
        if (!closed) cutPlacesOpen(draft.track);
    });
}

bool scale(Document& document, double factor) {
    if (!(factor > 0) || factor == 1) return false;
    const auto scaleAbout = [factor](auto& entry, const auto& fixed) {
        road::changeNumbers(entry, [&](const auto& key, double metres) {
            const double about = road::numberOr(key.get(fixed), 0);
            return !key.scales || metres == about ? metres : rounded(about + (metres - about) * factor, kMillimetres);
        });
    };
    return document.edit("Scale", [&](Draft& draft) {
        for (road::Bend& bend : draft.track.bends) scaleAbout(bend, road::Bend{});
        for (road::Waypoint& point : draft.track.points) scaleAbout(point, document.track().points.front());
    });
}

bool setSpline(Document& document, road::SplineKind kind) {
    const road::Track& track = document.track();
    if (kind == track.spline || !track.bends.empty()) return false;
    if (hasHandles(track)) {
        return document.edit("Convert to waypoints", [&](Draft& draft) { convert(draft, anchorsOf(track), kind); });
    }
    if (kind != road::SplineKind::Bezier) {
        return document.edit("Set spline", [&](Draft& draft) { draft.track.spline = kind; });
    }
    road::Diagnostics ignored;
    const std::optional<road::TrackPath> spline = road::trackPath(track, ignored);
    return spline && document.edit("Convert to Bézier", [&](Draft& draft) {
        convert(draft, anchorsWithDerivedHandles(track, *spline), kind);
    });
}

}  // namespace hairpin::editor::model
