#include "game/editor/model/actions.hpp"
#include "game/editor/model/anchors.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// The sine of the angle by which handles may be out of line: about a degree.
constexpr double kInLineSlack = 0.02;

bool hasPoint(const Document& document, int index) {
    return index >= 0 && index < std::ssize(document.track().points);
}

/// The other handle of the same anchor. The ends of a stage have only one.
std::optional<int> oppositeHandle(const road::Track& track, int handle) {
    const auto written = static_cast<int>(track.points.size());
    const int count = track.closed ? written - written % kBezierStride : written;
    const int other = handle + (handle % kBezierStride == 1 ? -2 : 2);
    if (track.closed) return (other + count) % count;
    return other >= 0 && other < count ? std::optional(other) : std::nullopt;
}

/// For handles measured from their anchor. Short ones get more slack, because their positions are rounded.
bool inLine(Vec2 one, Vec2 other) {
    const double slack = kInLineSlack * length(one) * length(other) + (length(one) + length(other)) / kMillimetres;
    return dot(one, other) <= 0 && std::abs(cross(one, other)) <= slack;
}

/// The handle keeps its length.
void pointHandle(Vec2& handle, Vec2 anchor, Vec2 direction) {
    if (length(direction) == 0) return;
    handle = rounded(anchor + direction * (length(handle - anchor) / length(direction)), kMillimetres);
}

void shift(Vec2& position, Vec2 by) {
    if (by.x != 0) position.x = rounded(position.x + by.x, kMicrometres);
    if (by.y != 0) position.y = rounded(position.y + by.y, kMicrometres);
}

void movePoints(road::Track& track, const Selection& chosen, Vec2 by, Handles handles) {
    const road::Track before = track;
    std::vector<bool> moves(track.points.size());
    for (const int index : chosen) moves[isHandle(before, index) ? index : anchorOf(before, index)] = true;
    for (int i = 0; i < std::ssize(moves); ++i) {
        if (moves[i] || moves[anchorOf(before, i)]) shift(track.points[i].position, by);
    }
    if (handles == Handles::Break) return;
    for (const int index : chosen) {
        if (!isHandle(before, index) || moves[anchorOf(before, index)]) continue;
        const std::optional<int> other = oppositeHandle(before, index);
        const Vec2 anchor = before.points[anchorOf(before, index)].position;
        if (other && !moves[*other] &&
            inLine(before.points[index].position - anchor, before.points[*other].position - anchor)) {
            pointHandle(track.points[*other].position, anchor, anchor - track.points[index].position);
        }
    }
}

bool moveTo(Document& document, const Selection& chosen, int index, Vec2 position, Handles handles) {
    const Vec2 by = position - document.track().points[index].position;
    if (by == Vec2{}) return false;
    const char* name = isHandle(document.track(), index) ? "Move handle" : "Move point";
    return document.edit(chosen.size() > 1 ? "Move points" : name, [&](Draft& draft) {
        movePoints(draft.track, chosen, by, handles);
        draft.track.points[index].position = position;
    });
}

}  // namespace

bool dragPoint(Document& document, int index, Vec2 position, Handles handles) {
    if (!hasPoint(document, index) || position == document.track().points[index].position) return false;
    return moveTo(document, document.isSelected(index) ? document.selection() : Selection{index}, index,
                  rounded(position, kCentimetres), handles);
}

bool nudgeSelection(Document& document, Vec2 by, Handles handles) {
    if (!document.track().bends.empty() || by == Vec2{}) return false;
    return document.edit("Nudge", [&](Draft& draft) { movePoints(draft.track, draft.selection, by, handles); });
}

bool setPosition(Document& document, int index, Vec2 position) {
    return hasPoint(document, index) && moveTo(document, {index}, index, position, Handles::KeepInLine);
}

bool alignHandles(Document& document) {
    const road::Track& track = document.track();
    return hasHandles(track) && document.edit("Align handles", [&](Draft& draft) {
        std::vector<road::Waypoint>& points = draft.track.points;
        for (const int index : draft.selection) {
            const int leaving = anchorOf(track, index) + 1;
            const auto arriving = hasPoint(document, leaving) ? oppositeHandle(track, leaving) : std::nullopt;
            if (!arriving) continue;
            const Vec2 anchor = points[leaving - 1].position;
            if (inLine(points[leaving].position - anchor, points[*arriving].position - anchor)) continue;
            const Vec2 direction = points[leaving].position - points[*arriving].position;
            pointHandle(points[leaving].position, anchor, direction);
            pointHandle(points[*arriving].position, anchor, direction * -1);
        }
    });
}

}  // namespace hairpin::editor::model
