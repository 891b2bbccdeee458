#include "game/editor/model/actions.hpp"

#include <algorithm>
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "game/editor/model/track_lists.hpp"
#include "road/math/affine.hpp"
#include "road/track/read_track.hpp"
#include "road/track/track_keys.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// How many anchors lie before the place where new ones go.
std::size_t insertionPlace(const Document& document, std::size_t count) {
    const std::vector<AnchorRun> runs = selectedRuns(document.track(), document.selection());
    return runs.empty() ? count : runs.front().back() + 1;
}

Vec2 headingAt(const road::Track& track, double place) {
    const std::optional<Outline> outline = Outline::of(track);
    return outline ? outline->line().poseAt(outline->distanceOfPlace(place)).tangent : road::kNorth;
}

double heightAt(const Document& document, int index) {
    if (!document.valid()) return document.track().points[index].height.value_or(0);
    const road::Road& road = document.level()->road;
    return rounded(road.heightAt(road.distanceOfWaypoint(index)), kCentimetres);
}

/// Adds to `to` those of `from`'s placed entries for which `moved` gives a range.
template <typename Move>
void carryEntries(const road::Track& from, road::Track& to, Move moved) {
    road::forEachPlacedList([&](auto member, const road::TrackList&) {
        for (auto entry : from.*member) {
            const std::optional<road::WaypointRange> range = moved(rangeOf(entry));
            if (!range) continue;
            setRange(entry, {rounded(range->from, kPlaceSteps), rounded(range->to, kPlaceSteps)});
            entry.source = kUnwritten;
            (to.*member).push_back(entry);
        }
    });
}

/// The piece's anchors, moved so that its first is on the document's point `join` and leaves it as the road does.
std::vector<Anchor> joinedOn(const road::Track& piece, const Document& document, std::optional<int> join) {
    const auto frameOf = [](const road::Track& track, int index) {
        const Vec2 heading = headingAt(track, index);
        return road::Affine{heading, road::rightOf(heading), track.points[index].position};
    };
    const road::Affine map = join ? frameOf(document.track(), *join) * frameOf(piece, 0).inverse() : road::Affine{};
    const double lift = join ? heightAt(document, *join) - piece.points.front().height.value_or(0) : 0;
    std::vector<Anchor> anchors;
    for (const Anchor& each : anchorsOf(piece)) {
        road::Waypoint point = each.point;
        point.position = rounded(map(point.position), kMillimetres);
        if (point.height) point.height = rounded(*point.height + lift, kCentimetres);
        point.source = kUnwritten;
        anchors.push_back({point});
    }
    return anchors;
}

}  // namespace

bool drawPoints(Document& document, std::span<const Vec2> positions, bool straight) {
    const road::Track& track = document.track();
    if (!track.bends.empty() || positions.empty()) return false;
    std::vector<Anchor> anchors = anchorsOf(track);
    std::size_t place = insertionPlace(document, anchors.size());
    if (place > 0) anchors[place - 1].point.straight = straight;
    for (const Vec2 position : positions)
        anchors.insert(anchors.begin() + static_cast<std::ptrdiff_t>(place++),
                       {newPoint(rounded(position, kCentimetres))});
    return document.edit("Draw", [&](Draft& draft) {
        replaceAnchors(draft, anchors, track.spline);
        draft.selection = {draft.selection.back()};
    });
}

std::string copySelection(const Document& document) {
    const road::Track& track = document.track();
    const std::vector<AnchorRun> runs = selectedRuns(track, document.selection());
    if (!track.bends.empty() || runs.empty() || runs.front().size() < 2) return {};
    const AnchorRun& run = runs.front();
    const std::vector<Anchor> anchors = anchorsOf(track);
    road::Track piece{.theme = track.theme, .closed = false, .width = track.width};
    for (const int index : run) piece.points.push_back(anchors[index].point);
    const int stride = strideOf(track);
    if (std::ranges::any_of(piece.points, [](const road::Waypoint& point) { return point.height.has_value(); })) {
        piece.points.front().height = heightAt(document, run.front() * stride);
        piece.points.back().height = heightAt(document, run.back() * stride);
    }
    const auto into = [&](double place) {
        const double past = place / stride - run.front();
        return past < 0 && track.closed ? past + static_cast<double>(anchors.size()) : past;
    };
    carryEntries(track, piece, [&](road::WaypointRange range) -> std::optional<road::WaypointRange> {
        range = {into(range.from), into(range.to)};
        return range.from >= 0 && range.from <= range.to && range.to <= lastPlace(piece) ? std::optional(range)
                                                                                         : std::nullopt;
    });
    return road::trackToToml(piece);
}

bool paste(Document& document, std::string_view text) {
    const road::Track& track = document.track();
    road::Diagnostics diagnostics;
    const std::optional<road::Track> piece = road::parseDraft(text, "clipboard.toml", diagnostics);
    if (!piece || diagnostics.hasErrors() || piece->points.size() < 2 || !track.bends.empty()) return false;

    std::vector<Anchor> anchors = anchorsOf(track);
    const auto place = static_cast<int>(insertionPlace(document, anchors.size()));
    const int stride = strideOf(track);
    const int first = std::max(place - 1, 0);
    std::vector<Anchor> added = joinedOn(*piece, document, place > 0 ? std::optional(first * stride) : std::nullopt);
    const auto spans = static_cast<double>(added.size() - 1);
    if (place > 0) {
        road::Waypoint& join = anchors[first].point;
        join.straight = added.front().point.straight;
        if (added.front().point.height) join.height = added.front().point.height;
        added.erase(added.begin());
    }
    anchors.insert(anchors.begin() + place, added.begin(), added.end());
    return document.edit("Paste", [&](Draft& draft) {
        replaceAnchors(draft, anchors, track.spline);
        carryEntries(*piece, draft.track, [&](road::WaypointRange range) -> std::optional<road::WaypointRange> {
            range = {range.from / strideOf(*piece), range.to / strideOf(*piece)};
            if (range.to < range.from || range.to > spans) return std::nullopt;
            return road::WaypointRange{(first + range.from) * stride, (first + range.to) * stride};
        });
    });
}

}  // namespace hairpin::editor::model
