#include "game/editor/model/actions.hpp"

#include <algorithm>
#include <numbers>
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "road/math/affine.hpp"
#include "road/math/trigonometry.hpp"
#include "road/track/simplify_track.hpp"
#include "road/track/turn_track.hpp"

namespace hairpin::editor::model {
namespace {

using road::Vec2;
using Run = std::vector<Anchor>;

constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
/// The spline keeps to a circle through points this far apart on it.
constexpr double kWidestArcStep = 25;
/// Metres each way that one smoothing reaches, where points are closer than that.
constexpr double kSmoothingReach = 16;
constexpr double kSmoothingShare = 0.3;
constexpr int kMostSmoothingPasses = 60;

Selection everyPoint(const road::Track& track) {
    return pointsAlong(track, {0, lastPlace(track)});
}

void moveAnchor(Anchor& anchor, Vec2 position) {
    anchor.point.position = rounded(position, kCentimetres);
    anchor.arriving = anchor.leaving = std::nullopt;
}

void transform(Anchor& anchor, const road::Affine& map) {
    anchor.point.position = rounded(map(anchor.point.position), kMillimetres);
    for (std::optional<road::Waypoint>* handle : {&anchor.arriving, &anchor.leaving}) {
        if (*handle) (*handle)->position = rounded(map((*handle)->position), kMillimetres);
    }
}

/// `change` may move, add and remove a run's anchors, but keeps its first. What it leaves stays selected.
bool reshapeRuns(Document& document, const char* name, const Selection& selection,
                 const std::function<void(Run&)>& change) {
    const road::Track& track = document.track();
    if (!track.bends.empty()) return false;
    const std::vector<Anchor> old = anchorsOf(track);
    std::vector<std::optional<Run>> replacements(old.size());
    for (const AnchorRun& indices : selectedRuns(track, selection)) {
        Run run;
        for (const int index : indices) {
            run.push_back(old[index]);
            replacements[index].emplace();
        }
        change(run);
        int after = indices.front();
        for (const Anchor& anchor : run) {
            if (anchor.oldIndex) after = *anchor.oldIndex / strideOf(track);
            replacements[after].value().push_back(anchor);
        }
    }
    std::vector<Anchor> anchors;
    Selection selected;
    for (std::size_t i = 0; i < old.size(); ++i) {
        for (const Anchor& anchor : replacements[i].value_or(Run{old[i]})) {
            if (replacements[i] && !document.selection().empty())
                selected.push_back(static_cast<int>(anchors.size()) * strideOf(track));
            anchors.push_back(anchor);
        }
    }
    return anchors.size() >= (track.closed && !hasHandles(track) ? 3U : 2U) && document.edit(name, [&](Draft& draft) {
        replaceAnchors(draft, anchors, track.spline);
        draft.selection = selected;
    });
}

/// How far along the run each anchor lies, from 0 to 1.
std::vector<double> sharesOf(const Run& run) {
    std::vector<double> shares{0};
    for (std::size_t i = 1; i < run.size(); ++i)
        shares.push_back(shares.back() + length(run[i].point.position - run[i - 1].point.position));
    const double whole = std::max(shares.back(), 1 / kMillimetres);
    for (double& share : shares) share /= whole;
    return shares;
}

void straightenRun(Run& run) {
    const auto spans = std::span(run).first(std::max<std::size_t>(run.size() - 1, 1));
    if (std::ranges::all_of(spans, [](const Anchor& anchor) { return anchor.point.straight; })) {
        for (Anchor& anchor : spans) anchor.point.straight = false;
        return;
    }
    for (Anchor& anchor : spans) anchor.point.straight = true;
    if (run.size() < 3) return;
    const std::vector<double> shares = sharesOf(run);
    Run kept{run.front()};
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
        const road::Waypoint& point = run[i].point;
        if (!point.height && !point.width && !point.bank) continue;
        moveAnchor(kept.emplace_back(run[i]), lerp(run.front().point.position, run.back().point.position, shares[i]));
    }
    kept.push_back(run.back());
    run = std::move(kept);
}

Vec2 middleOf(const Run& run) {
    const std::vector<double> shares = sharesOf(run);
    const auto nearest = std::min_element(shares.begin() + 1, shares.end() - 1,
                                          [](double a, double b) { return std::abs(a - 0.5) < std::abs(b - 0.5); });
    return run[nearest - shares.begin()].point.position;
}

void bendIntoArc(Run& run) {
    constexpr double kLeastSweep = 0.5;
    constexpr double kMostSweep = 345;
    if (run.size() < 3) return;
    const Vec2 start = run.front().point.position;
    const Vec2 end = run.back().point.position;
    const Vec2 middle = middleOf(run);
    // An arc turns by twice the angle between two chords that span it.
    const double sweep = 2 * road::arcTangent2(cross(middle - start, end - middle), dot(middle - start, end - middle)) *
                         kDegreesPerRadian;
    if (std::abs(sweep) < kLeastSweep || std::abs(sweep) > kMostSweep) return;
    const double half = sweep / 2 / kDegreesPerRadian;
    const Vec2 centre =
        lerp(start, end, 0.5) - road::rightOf(end - start) * (road::cosine(half) / road::sine(half) / 2);
    const auto spans = static_cast<int>(run.size()) - 1;
    const auto parts = static_cast<int>(std::ceil(std::abs(sweep) / spans / kWidestArcStep));
    Run arc;
    for (int step = 0; step < spans * parts; ++step) {
        Anchor& anchor = arc.emplace_back(step % parts == 0 ? run[step / parts] : Anchor{newPoint({})});
        anchor.point.straight = false;
        if (step % parts != 0) anchor.point.width = run[step / parts].point.width;
        if (step > 0)
            moveAnchor(anchor, centre + road::Affine::rotation(sweep * step / (spans * parts))(start - centre));
    }
    arc.push_back(run.back());
    run = std::move(arc);
}

/// Draws each point towards the line between its neighbours. A `ring` has no ends.
void smoothRun(Run& run, bool ring) {
    const auto count = static_cast<int>(run.size());
    if (count < 3) return;
    std::vector<road::Waypoint> points;
    double metres = 0;
    for (const Anchor& anchor : run) {
        if (!points.empty()) metres += length(anchor.point.position - points.back().position);
        points.push_back(anchor.point);
    }
    const double reach = kSmoothingReach * (count - 1) / std::max(metres, 1.0);
    const int passes = static_cast<int>(std::clamp<double>(reach * reach, 1, kMostSmoothingPasses));
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<road::Waypoint> old = points;
        for (int i = ring ? 0 : 1; i < (ring ? count : count - 1); ++i) {
            const road::Waypoint& before = old[(i + count - 1) % count];
            const road::Waypoint& after = old[(i + 1) % count];
            const double back = length(old[i].position - before.position);
            if (before.straight || old[i].straight || back == 0) continue;
            const double share = back / (back + length(after.position - old[i].position));
            points[i].position = lerp(old[i].position, lerp(before.position, after.position, share), kSmoothingShare);
            if (before.height && after.height && old[i].height)
                points[i].height =
                    road::mix(*old[i].height, road::mix(*before.height, *after.height, share), kSmoothingShare);
        }
    }
    for (int i = 0; i < count; ++i) {
        if (points[i].position != run[i].point.position) moveAnchor(run[i], points[i].position);
        if (points[i].height != run[i].point.height)
            run[i].point.height = rounded(points[i].height.value_or(0), kCentimetres);
    }
}

void flipRun(Run& run) {
    const Vec2 start = run.front().point.position;
    const Vec2 chord = run.back().point.position - start;
    if (chord == Vec2{}) return;
    const road::Affine alongChord{chord, road::rightOf(chord), start};
    const road::Affine flip = alongChord * road::Affine::scaling(1, -1) * alongChord.inverse();
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
        transform(run[i], flip);
        if (std::optional<double>& bank = run[i].point.bank) bank = -*bank;
    }
}

Vec2 centreOf(const road::Track& track, const Selection& selection) {
    Vec2 sum;
    for (const int index : selection) sum = sum + track.points[index].position;
    return sum / static_cast<double>(std::max<std::size_t>(selection.size(), 1));
}

Selection selectionOrAll(const Document& document) {
    return document.selection().empty() ? everyPoint(document.track()) : document.selection();
}

}  // namespace

bool straighten(Document& document) {
    return reshapeRuns(document, "Straighten", document.selection(), straightenRun);
}

bool makeArc(Document& document) {
    return reshapeRuns(document, "Make an arc", document.selection(), bendIntoArc);
}

bool smooth(Document& document) {
    const std::size_t ring = document.track().closed ? anchorsOf(document.track()).size() : 0;
    return reshapeRuns(document, "Smooth", selectionOrAll(document),
                       [ring](Run& run) { smoothRun(run, run.size() == ring); });
}

bool simplify(Document& document, double metres) {
    const road::Track& track = document.track();
    if (!document.valid() || track.points.empty()) return false;
    const Selection chosen = selectionOrAll(document);
    std::vector<bool> spare(track.points.size());
    for (const int index : chosen) spare[index] = true;
    for (const AnchorRun& run : selectedRuns(track, chosen)) {
        spare[run.front()] = false;
        if (run.size() < track.points.size()) spare[run.back()] = false;
    }
    const std::vector<int> kept = road::pointsToKeep(track, document.level()->road, metres, spare);
    return reshapeRuns(document, "Simplify", chosen, [&](Run& run) {
        std::erase_if(run, [&](const Anchor& anchor) { return !std::ranges::binary_search(kept, anchor.oldIndex); });
    });
}

bool mirror(Document& document) {
    const road::Track& track = document.track();
    const Selection all = everyPoint(track);
    if (!document.selection().empty() && document.selection().size() < all.size())
        return reshapeRuns(document, "Mirror", document.selection(), flipRun);
    return document.edit("Mirror", [&](Draft& draft) {
        road::mirrorTrack(draft.track);
        if (!track.bends.empty()) return;
        const double back = 2 * std::round(centreOf(track, all).x);
        for (road::Waypoint& point : draft.track.points)
            point.position.x = rounded(point.position.x + back, kMicrometres);
    });
}

bool rotate(Document& document, double degrees) {
    if (!document.track().bends.empty()) return false;
    const Selection chosen = selectionOrAll(document);
    const Vec2 centre = centreOf(document.track(), chosen);
    const road::Affine turn =
        road::Affine::translation(centre) * road::Affine::rotation(-degrees) * road::Affine::translation(centre * -1);
    return reshapeRuns(document, "Rotate", chosen, [&](Run& run) {
        for (Anchor& anchor : run) transform(anchor, turn);
    });
}

}  // namespace hairpin::editor::model
