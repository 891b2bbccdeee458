#include "game/world/dressing/placer.hpp"

#include <algorithm>
#include <array>

namespace hairpin::world {
namespace {

constexpr double kLeastCabledRadius = 300;
constexpr double kPylonSpacing = 70;
constexpr double kLandmarkSpacing = 1700;

/// Whether the author has replaced or cleared any of the verge that a showpiece takes up.
bool cleared(const Placer& placer, const Placement& piece, double margin) {
    const double depth = piece.artwork->depth * piece.height;
    return std::ranges::any_of(placer.clearings, [&](const Reserve& patch) {
        const double apart = std::abs(placer.road.gap((patch.from + patch.to) / 2, piece.distance + depth / 2));
        return (patch.side < 0) == (piece.offset < 0) && apart <= (patch.to - patch.from + depth) / 2 + margin;
    });
}

/// Stands a large picture just outside the run-off, if there is land for it.
bool tryShowpiece(Placer& placer, std::string_view kind, double distance, int side, double extraGap) {
    const themes::Artwork& artwork = placer.variant(kind, distance, side);
    const double beyondEdge = road::kRunOff + extraGap + std::max(-artwork.left, 0.0F);
    const bool fits =
        placer.land.stationAt(distance).plan.sides[sideIndex(side)].building > beyondEdge + artwork.right &&
        placer.footing.suits(distance, side, beyondEdge, false) &&
        placer.footing.suits(distance + artwork.depth, side, beyondEdge, false);
    if (!fits) return false;
    placer.stand(kind, distance, side * (placer.road.widthAt(distance) / 2 + beyondEdge));
    return placer.keepIfLevel();
}

void keepShowpieceIf(Placer& placer, bool wanted) {
    if (wanted) return placer.reserveViewOf(placer.placements.back());
    placer.placements.pop_back();
}

void addGrandstands(Placer& placer) {
    const double pitch = std::max(placer.variant("grandstand", placer.themes.at(0)).depth + 3.0, 15.0);
    for (const double line : {0.0, placer.road.length()}) {
        for (const int side : {-1, 1}) {
            for (double along = 8 - 2 * pitch; along < pitch + 9; along += pitch) {
                if (!tryShowpiece(placer, "grandstand", line + along, side, 0)) continue;
                const double back = line + along + placer.placements.back().artwork->depth;
                keepShowpieceIf(placer, !placer.reserved(placer.clearings, back, side, 0));
            }
        }
        if (placer.road.closed) break;
    }
}

/// On the outside of a bend if possible, where it stays in view for longest.
void addLandmarks(Placer& placer) {
    constexpr double kApproach = 200;
    constexpr double kMostTurn = 0.35;      ///< radians over the approach, for it to be in view all the way
    constexpr double kAnywhereAfter = 0.7;  ///< of the spacing: by then any place will do
    const auto placedByAuthor = [](const road::SceneryRule& rule) { return bareKind(rule.kind) == "landmark"; };
    if (!placer.road.forks.empty() || placer.leavesOutBuildings(0) ||
        std::any_of(placer.track.scenery.begin(), placer.track.scenery.end(), placedByAuthor))
        return;
    const int count = std::max(1, static_cast<int>(placer.road.length() / kLandmarkSpacing));
    const double spacing = placer.road.length() / count;
    for (int i = 0; i < count; ++i) {
        for (double along = 0.2 * spacing; along < 0.9 * spacing; along += 25) {
            const double distance = i * spacing + along;
            const double turn = placer.land.headingAt(distance) - placer.land.headingAt(distance - kApproach);
            const bool seenFromAfar = std::abs(turn) < kMostTurn || along > kAnywhereAfter * spacing;
            if (!seenFromAfar || !tryShowpiece(placer, "landmark", distance, turn > 0 ? -1 : 1, 3)) continue;
            // It does not move along to the end of the clearing: the author wants it gone.
            const themes::Artwork& artwork = *placer.placements.back().artwork;
            keepShowpieceIf(placer, !cleared(placer, placer.placements.back(), (artwork.right - artwork.left) / 2));
            break;
        }
    }
}

void addPylons(Placer& placer) {
    double sinceLast = kPylonSpacing;
    for (int i = 0; i < placer.road.count(); ++i) {
        sinceLast += placer.road.segmentLength;
        const bool onWater = placer.land.flankAt(i * placer.road.segmentLength, 1).endsInWater();
        if (placer.road.segments[i].structure != road::Structure::Bridge || !onWater || sinceLast < kPylonSpacing)
            continue;
        const double at = i * placer.road.segmentLength;
        const themes::Artwork& pylon = placer.variant("pylon", placer.themes.at(at));
        // Its cables are straight, and would hang over the road in a bend.
        const auto bends = [&](double share) {
            return std::abs(placer.road.curvatureAt(at + share * pylon.depth)) > 1 / kLeastCabledRadius;
        };
        if (std::ranges::any_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, bends)) continue;
        placer.span(pylon, at);
        sinceLast = 0;
    }
}

}  // namespace

void addShowpieces(Placer& placer) {
    addGrandstands(placer);
    addLandmarks(placer);
    addPylons(placer);
}

}  // namespace hairpin::world
