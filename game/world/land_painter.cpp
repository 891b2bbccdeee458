#include "game/world/land_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/world/stripes.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using gfx::Point;

constexpr float kBeachWidth = 7;
constexpr float kFoamWidth = 1.3F;
constexpr float kShallows = 9;

/// Nearer the road than this, water comes up to a wall.
constexpr float kLeastBeach = 4;

class LandBrush {
public:
    LandBrush(const Shot& shot, const road::Slice& slice)
        : shot_(shot),
          slice_(slice),
          near_(shot.landView.cut(shot.indexOf(slice))),
          far_(shot.landView.cut(shot.indexOf(slice) + 1)),
          place_(shot.land().cutAt((slice.near.distance + slice.far.distance) / 2)),
          station_(shot.land().station(place_.station)) {}

    /// From the outside in, as far as a column.
    void paintFlank(double side, int inTo) const {
        const auto& near = near_.sides[sideIndex(side)];
        const auto& far = far_.sides[sideIndex(side)];
        const bool water = near.flank.endsInWater() || far.flank.endsInWater();
        for (int cell = Flank::kColumns - 1; cell >= inTo; --cell) {
            const std::array corners{near.points[cell], near.points[cell + 1], far.points[cell + 1], far.points[cell]};
            if (!seen(corners)) continue;
            const LandPoint inner = far.flank.points[cell];
            const LandPoint middle{inner.out,
                                   (inner.up + far.flank.points[std::min(cell + 1, Flank::kColumns - 1)].up) / 2};
            const std::array<Color, 2>& shades = station_.shades[sideIndex(side)][cell];
            if (cell + 1 == Flank::kColumns) {
                face(corners, side, water ? hazed(waterColor()) : hazed(shades[0], middle));
            } else if (cell == Flank::Edge) {
                face(corners, side, hazed(sunlit(mix(shades[0], shades[1], 0.5F), 0.035F * stripe()), middle));
            } else {
                const int length = Flank::kFacetStations[cell + 1];
                const Point nearSplit = corners[0] + (corners[1] - corners[0]) * alongFacet(near_.at, length);
                const Point farSplit = corners[3] + (corners[2] - corners[3]) * alongFacet(far_.at, length);
                face({corners[0], nearSplit, farSplit, corners[3]}, side, hazed(shades[0], middle));
                face({nearSplit, corners[1], corners[2], farSplit}, side, hazed(shades[1], middle));
            }
        }
        if (water && inTo == Flank::Edge) paintShore(side);
    }

    /// Between the two flanks, where the road doesn't lie on the land.
    void paintFloor() const {
        const std::array corners{near_.sides[0].points[0], near_.sides[1].points[0], far_.sides[1].points[0],
                                 far_.sides[0].points[0]};
        const Color color = far_.sides[0].flank.shore() < 1 ? waterColor() : station_.shades[0][Flank::Edge][0];
        if (seen(corners)) face(corners, 1, hazed(color, far_.sides[0].flank.points[Flank::Edge]));
    }

    /// The hill over a tunnel, from each brow to the middle.
    void paintLid() const {
        for (const double side : {-1.0, 1.0}) {
            const std::array corners{lidTop(near_), near_.sides[sideIndex(side)].points[Flank::Brow],
                                     far_.sides[sideIndex(side)].points[Flank::Brow], lidTop(far_)};
            face(corners, side, hazed(station_.shades[sideIndex(side)][Flank::Brow][1]));
        }
    }

private:
    static Point lidTop(const LandView::Cut& cut) {
        return {static_cast<float>(cut.at.screen.x),
                std::min(cut.sides[0].points[Flank::Brow].y, cut.sides[1].points[Flank::Brow].y)};
    }

    float stripe() const { return stripeOf(slice_, kGroundStripe); }
    Color waterColor() const { return shaded(shot_.palette().water, 0.03F * stripe()); }
    Color hazed(Color color, LandPoint at = {}) const {
        return veiled(color, shot_.air().sky.haze, shot_.air().hazeAt(slice_.near.depth, at.out, at.up));
    }

    /// 0 to 1 along the facet that the slice is part of. It is rounded, so that two slices agree and leave no crack.
    float alongFacet(const road::Projected& at, int stations) const {
        constexpr double kSteps = 4096;
        const double middle = (slice_.near.distance + slice_.far.distance) / 2;
        if (!shot_.road().closed && (middle < 0 || middle > shot_.road().length())) return 0;
        const double fromMiddle = (at.distance - middle) / (Stations::kSegments * shot_.road().segmentLength);
        const double along = (place_.station % stations + fromMiddle + place_.share) / stations;
        return static_cast<float>(std::round(std::clamp(along, 0.0, 1.0) * kSteps) / kSteps);
    }

    bool seen(const std::array<Point, 4>& corners) const {
        const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
        return !shot_.hides(slice_, left, right,
                            std::min({corners[0].y, corners[1].y, corners[2].y, corners[3].y}) - 1);
    }

    /// The corners go outwards along the near cut and back along the far one. What faces away is left out.
    void face(const std::array<Point, 4>& corners, double side, Color color) const {
        const float outwards = side * near_.at.across > 0 ? 1 : -1;

        for (const std::size_t middle : {1, 2}) {
            const Point a = corners[middle] - corners[0];
            const Point b = corners[middle + 1] - corners[0];
            if ((a.x * b.y - a.y * b.x) * outwards < 0)
                shot_.list.triangle(corners[0], corners[middle], corners[middle + 1], color);
        }
    }

    void paintShore(double side) const {
        const float shore = far_.sides[sideIndex(side)].flank.shore();
        const auto band = [&](float from, float to, Color color) {
            const auto at = [&](const LandView::Cut& cut, float beyondShore) {
                const Flank& flank = cut.sides[sideIndex(side)].flank;
                const float out = std::max(0.0F, flank.shore() + beyondShore);
                return pointAt(cut.at, side * (cut.at.halfWidth + out), flank.heightAt(out));
            };
            const std::array corners{at(near_, from), at(near_, to), at(far_, to), at(far_, from)};
            if (seen(corners)) face(corners, side, hazed(color));
        };
        if (shore < kLeastBeach) return;
        const Color foam = lit(gfx::kWhite, shot_.air().sky.light);
        const auto lap = static_cast<float>(1 + 0.45 * std::sin(shot_.seconds * 1.3 + slice_.near.distance * 0.05));
        band(-kBeachWidth, 0, shaded(shot_.palette().shore, 0.02F * stripe()));
        band(0, kShallows, mix(waterColor(), foam, 0.24F));
        band(0, kFoamWidth * lap, mix(waterColor(), foam, 0.85F));
    }

    const Shot& shot_;
    const road::Slice& slice_;
    const LandView::Cut& near_;
    const LandView::Cut& far_;
    Land::Cut place_;
    const Land::Station& station_;
};

}  // namespace

void paintLand(const Shot& shot, const road::Slice& slice) {
    const LandBrush brush(shot, slice);
    const bool tunnel = shot.road().segment(slice.firstSegment).structure == road::Structure::Tunnel;
    for (const double side : {-1.0, 1.0}) brush.paintFlank(side, tunnel ? Flank::Brow : Flank::Edge);
    if (tunnel) {
        brush.paintLid();
    } else if (shot.presence(slice.near.depth) < 1 ||
               shot.land().onDeck((slice.near.distance + slice.far.distance) / 2)) {
        brush.paintFloor();
    }
}

}  // namespace hairpin::world
