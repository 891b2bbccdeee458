#include <algorithm>
#include <limits>
#include <utility>

#include "game/editor/model/actions.hpp"
#include "game/editor/model/anchors.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/places.hpp"
#include "game/editor/model/rounding.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;

/// A new point any nearer to another would only make a kink.
constexpr double kLeastSpacing = 0.05;

std::size_t leastDetour(const std::vector<Anchor>& anchors, Vec2 position) {
    std::size_t best = anchors.size();
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i <= anchors.size(); ++i) {
        const Vec2 from = anchors[i - 1].point.position;
        const Vec2 to = anchors[i % anchors.size()].point.position;
        const double detour = length(position - from) + length(to - position) - length(to - from);
        if (detour <= least) {
            least = detour;
            best = i;
        }
    }
    return best;
}

/// De Casteljau's lerps are the handles of the two halves.
void splitPiece(Anchor& from, Anchor& middle, Anchor& to, const road::Lerps<Vec2>& lerps) {
    if (!from.leaving || !to.arriving) return;
    from.leaving->position = rounded(lerps.first[0], kMillimetres);
    middle.arriving = newPoint(rounded(lerps.second[0], kMillimetres));
    middle.point.position = rounded(lerps.point, kMillimetres);
    middle.leaving = newPoint(rounded(lerps.second[1], kMillimetres));
    to.arriving->position = rounded(lerps.first[2], kMillimetres);
}

/// A point without a width has the track's, which would put a step into a stretch that has its own.
std::optional<double> widthBetween(const Anchor& from, const Anchor& to, double share, double usual) {
    if (!from.point.width && !to.point.width) return std::nullopt;
    return rounded(road::mix(from.point.width.value_or(usual), to.point.width.value_or(usual), road::smoothstep(share)),
                   kCentimetres);
}

/// A point without a bank has the automatic one, which would put a dip between two that state theirs.
std::optional<double> bankBetween(const Anchor& from, const Anchor& to, double share) {
    if (!from.point.bank || !to.point.bank) return std::nullopt;
    return rounded(road::mix(*from.point.bank, *to.point.bank, road::smoothstep(share)), kDegreeSteps);
}

void deleteBends(Draft& draft) {
    std::vector<road::Bend>& bends = draft.track.bends;
    const Selection gone = std::exchange(draft.selection, {});
    const double oldLast = lastPlace(draft.track);
    if (gone.size() >= bends.size()) return;
    for (std::size_t i = gone.size(); i > 0; --i) bends.erase(bends.begin() + gone[i - 1]);
    movePlaces(draft.track, oldLast, [&](double place, RangeEnd) {
        double removed = 0;
        for (const int index : gone) removed += std::clamp(place - index, 0.0, 1.0);
        return place - removed;
    });
}

void deletePoints(const Document& document, Draft& draft) {
    std::vector<Anchor> anchors = anchorsOf(draft.track);
    const auto selected = [&](const Anchor& anchor) { return document.isSelected(anchor.oldIndex.value_or(-1)); };
    const std::size_t fewest = draft.track.closed && !hasHandles(draft.track) ? 3 : 2;
    if (std::erase_if(anchors, selected) == 0 || anchors.size() < fewest) return;
    replaceAnchors(draft, anchors, draft.track.spline);
}

}  // namespace

bool addPoint(Document& document, Vec2 position) {
    const road::Track& track = document.track();
    if (!track.bends.empty()) return false;
    std::vector<Anchor> anchors = anchorsOf(track);
    const bool atStart = anchors.size() > 1 && document.selection() == Selection{0};
    std::size_t index = atStart ? 0 : anchors.size();
    if (track.closed) index = leastDetour(anchors, position);
    anchors.insert(anchors.begin() + static_cast<std::ptrdiff_t>(index), {newPoint(rounded(position, kCentimetres))});
    return document.edit("Add point", [&](Draft& draft) { replaceAnchors(draft, anchors, track.spline); });
}

bool insertPoint(Document& document, double place) {
    const road::Track& track = document.track();
    const std::optional<Outline> outline = track.bends.empty() ? Outline::of(track) : std::nullopt;
    if (!outline || !(place > 0 && place < lastPlace(track))) return false;
    std::vector<Anchor> anchors = anchorsOf(track);
    const double along = place / (hasHandles(track) ? kBezierStride : 1);
    const auto index = static_cast<std::size_t>(along);
    if (index >= anchors.size()) return false;
    Anchor& from = anchors[index];
    Anchor& to = anchors[(index + 1) % anchors.size()];

    const CurvePlace on = outline->atDistance(outline->distanceOfPlace(place));
    if (std::min(length(on.position - from.point.position), length(on.position - to.point.position)) < kLeastSpacing) {
        return false;
    }
    Anchor middle{newPoint(rounded(on.position, kCentimetres))};
    middle.point.width = widthBetween(from, to, along - std::floor(along), track.width);
    middle.point.bank = bankBetween(from, to, along - std::floor(along));
    const road::Path& path = outline->line().path();
    splitPiece(from, middle, to, path.pieces[path.pieceAt(on.u)].lerps(on.u - path.pieceAt(on.u)));
    anchors.insert(anchors.begin() + static_cast<std::ptrdiff_t>(index) + 1, middle);
    return document.edit("Insert point", [&](Draft& draft) { replaceAnchors(draft, anchors, track.spline); });
}

bool deleteSelection(Document& document) {
    if (document.selection().empty()) return false;
    const std::string plural = document.selection().size() > 1 ? "s" : "";
    if (!document.track().bends.empty()) return document.edit("Delete bend" + plural, deleteBends);
    return document.edit("Delete point" + plural, [&](Draft& draft) { deletePoints(document, draft); });
}

bool insertBend(Document& document, int index, const road::Bend& bend) {
    const road::Track& track = document.track();
    if (!track.points.empty() || index < 0 || index > std::ssize(track.bends)) return false;
    return document.edit("Insert bend", [&](Draft& draft) {
        draft.track.bends.insert(draft.track.bends.begin() + index, bend)->source = kUnwritten;
        draft.selection = {index};
        const double oldLast = lastPlace(track);
        movePlaces(draft.track, oldLast, [&](double place, RangeEnd end) {
            const bool later = place > index || (place == index && end == RangeEnd::Start && place < oldLast);
            return later ? place + 1 : place;
        });
    });
}

}  // namespace hairpin::editor::model
