#include "game/world/road_painter.hpp"

#include "game/sim/movement.hpp"
#include "game/world/stripes.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;

constexpr double kVergeWidth = 2.6;

constexpr double kLineWidth = 0.2;
constexpr Color kTwoWayLine = gfx::rgb(0xf2c12e);
constexpr double kEdgeLineInset = 0.3;
constexpr double kGrainVisibleTo = 46;
/// Segments over which a streak in the surface runs.
constexpr int kGrainLength = 4;

/// Paints bands that run along one slice.
class SliceBrush {
public:
    SliceBrush(const Shot& shot, const road::Slice& slice)
        : shot_(shot),
          slice_(slice),
          nearHalf_(slice.near.halfWidth),
          farHalf_(slice.far.halfWidth),
          haze_(shot.air().hazeAt(slice.near.depth)),
          presence_(shot.presence(slice.near.depth)) {}

    float stripe(int segments) const { return stripeOf(slice_, segments); }

    /// Between two offsets at the near cut and two at the far one.
    void band(road::Vec2 near, road::Vec2 far, Color color, road::Vec2 outerRise = {}) const {
        const gfx::Point a = pointAt(slice_.near, near.x);
        const gfx::Point b = pointAt(slice_.near, near.y, outerRise.x);
        const gfx::Point c = pointAt(slice_.far, far.y, outerRise.y);
        const gfx::Point d = pointAt(slice_.far, far.x);
        const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
        if (right > shot_.viewport.left && left < shot_.viewport.right()) shot_.list.quad(a, b, c, d, hazed(color));
    }

    /// Measured outwards from the road's edge.
    void beside(int side, double from, double to, Color color) const {
        const road::Vec2 near{nearHalf_ + from, nearHalf_ + to};
        const road::Vec2 far{farHalf_ + from, farHalf_ + to};
        band(near * side, far * side, color,
             {shot_.land().surfaceAt(slice_.near.distance, near.y * side),
              shot_.land().surfaceAt(slice_.far.distance, far.y * side)});
    }

    /// The road and `extra` metres each side of it.
    void across(double extra, Color color) const {
        band({-nearHalf_ - extra, nearHalf_ + extra}, {-farHalf_ - extra, farHalf_ + extra}, color);
    }

    /// At a share of the half width plus `shift`. Thinner than a pixel, it gets fainter instead of breaking up.
    void line(double share, double shift, double width, Color color) const {
        const double drawn = std::max(width, 1.1 / slice_.far.scale);
        const auto opacity = static_cast<float>(width / drawn);
        if (opacity * static_cast<float>(color.a) < 40) return;
        const road::Vec2 spread{shift - drawn / 2, shift + drawn / 2};
        band(road::Vec2{nearHalf_, nearHalf_} * share + spread, road::Vec2{farHalf_, farHalf_} * share + spread,
             faded(color, opacity));
    }

private:
    Color hazed(Color color) const { return faded(veiled(color, shot_.air().sky.haze, haze_), presence_); }

    const Shot& shot_;
    const road::Slice& slice_;
    double nearHalf_;
    double farHalf_;
    float haze_;
    float presence_;
};

/// Light and dark streaks that belong to the road, and so stream past at its true speed.
void paintGrain(const Shot& shot, const road::Slice& slice, const SliceBrush& brush, Color surface, double speed) {
    const int block = slice.firstSegment / kGrainLength;
    const bool wet = shot.air().weather == road::Weather::Rain;
    const auto strength = static_cast<float>(road::ramp(slice.near.depth, kGrainVisibleTo, 0.3 * kGrainVisibleTo) *
                                             road::mix(0.6, 1.0, road::ramp(speed, 20.0, 75.0)));
    for (int streak = 0; streak < 9 && strength > 0; ++streak) {
        const bool light = streak % 2 == 0;
        const Color shine = wet ? mix(surface, shot.air().sky.gradient.back(), 0.4F) : shaded(surface, 0.1F);
        const double width = (0.04 + 0.1 * noise(block, streak + 20)) * (wet && light ? 3.5 : 1);
        brush.line(1.9 * noise(block, streak) - 0.95, 0, width,
                   mix(surface, light ? shine : shaded(surface, -0.17F), strength));
    }
}

void paintMarkings(const Shot& shot, const road::Slice& slice, const SliceBrush& brush, Color surface, double speed) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const themes::Palette& palette = shot.palette();
    const bool painted = segment.surface == road::Surface::Asphalt;
    const Color wear = shaded(surface, segment.surface == road::Surface::Ice ? 0.3F : painted ? -0.05F : -0.11F);
    for (int lane = 0; lane < segment.lanes && slice.near.depth < 70; ++lane) {
        const double middle = (2.0 * lane + 1) / segment.lanes - 1;
        const Color track = mix(surface, wear, static_cast<float>(road::ramp(slice.near.depth, 70.0, 25.0)));
        for (const double wheel : {-0.8, 0.8}) brush.line(middle, wheel, 0.6, track);
    }
    paintGrain(shot, slice, brush, surface, speed);
    const bool dirt = segment.surface == road::Surface::Dirt;
    const Color kerb = dirt ? surface : mix(palette.kerb, palette.kerbStripe, 0.5F + brush.stripe(kKerbStripe) / 2);
    for (const int side : {-1, 1}) {
        brush.beside(side, 0, road::kKerbWidth, kerb);
        if (painted) brush.line(side, -side * kEdgeLineInset, kLineWidth, palette.line);
    }
    if (dirt) return;
    const Color dash = faded(palette.line, (0.5F + brush.stripe(kDash) / 2) * (painted ? 1 : 0.35F));
    for (int lane = 1; lane < segment.lanes; ++lane) {
        const double share = 2.0 * lane / segment.lanes - 1;
        if (lane != std::min<int>(segment.oncoming, segment.lanes - 1)) {
            brush.line(share, 0, kLineWidth, dash);
            continue;
        }
        for (const double shift : {-kLineWidth, kLineWidth}) brush.line(share, shift, 0.8 * kLineWidth, kTwoWayLine);
    }
}

void paintVerges(const Shot& shot, const road::Slice& slice, const SliceBrush& brush) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const bool deck = shot.land().onDeck((slice.near.distance + slice.far.distance) / 2);
    for (const int side : {-1, 1}) {
        const bool paved = deck || segment.structure != road::Structure::None || segment.edge(side) == road::Edge::Quay;
        const float shade = segment.structure == road::Structure::Tunnel ? 0.65F : paved ? 0.3F : 0.02F;
        const Color verge =
            shaded(paved ? shot.palette().barrier : shot.palette().verge, 0.035F * brush.stripe(kKerbStripe) - shade);
        brush.beside(side, 0, paved ? segment.room(side) + 0.4 : std::min(kVergeWidth, segment.room(side) + 0.4),
                     verge);
    }
}

void paintRoadway(const Shot& shot, const road::Slice& slice, const SliceBrush& brush, double speed) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const float stripe = brush.stripe(kGroundStripe);
    Color surface = shaded(surfaceColor(shot.palette(), segment.surface), 0.02F * stripe - 0.01F);
    if (segment.structure == road::Structure::Tunnel) {
        surface = mix(shaded(surface, -0.4F), shot.palette().tunnelLight, 0.1F + 0.045F * stripe);
    } else if (shot.air().weather == road::Weather::Rain) {
        // A wet road mirrors the sky, the more so the flatter it is seen.
        surface = mix(surface, shot.air().sky.gradient.back(),
                      static_cast<float>(0.42 * road::ramp(slice.near.depth, 4.0, 70.0)));
    }
    brush.across(0, surface);
    paintMarkings(shot, slice, brush, surface, speed);
}

road::Slice onOtherBranch(road::Slice slice, const road::Fork& fork) {
    for (road::Projected* cut : {&slice.near, &slice.far})
        cut->screen.x += fork.otherBranchAt(cut->distance) * cut->across;
    return slice;
}

void paintBranch(const Shot& shot, const road::Slice& slice, const road::Slice& drawn, double speed) {
    const double reach = drawn.near.halfWidth + road::kRunOff;
    const std::array corners{pointAt(drawn.near, -reach), pointAt(drawn.near, reach), pointAt(drawn.far, -reach),
                             pointAt(drawn.far, reach)};
    const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
    if (shot.hides(slice, left, right, std::min({corners[0].y, corners[1].y, corners[2].y, corners[3].y}) - 1)) return;
    const SliceBrush brush(shot, drawn);
    paintVerges(shot, drawn, brush);
    paintRoadway(shot, drawn, brush, speed);
}

}  // namespace

gfx::Color surfaceColor(const themes::Palette& palette, road::Surface surface) {
    if (surface == road::Surface::Asphalt) return palette.road;
    return surface == road::Surface::Dirt ? palette.dirt : palette.ice;
}

void paintRoad(const Shot& shot, const road::Slice& slice, double speed) {
    if (shot.presence(slice.near.depth) == 0) return;
    road::Slice drawn = slice;
    drawn.near = shot.landView.cut(shot.indexOf(slice)).at;
    const double middle = (slice.near.distance + slice.far.distance) / 2;
    if (const road::Fork* fork = shot.road().forkAt(middle); fork != nullptr && fork->onBranch(middle)) {
        paintBranch(shot, slice, onOtherBranch(drawn, *fork), speed);
    } else if (fork != nullptr) {
        // The cut at the nose belongs to the branch; the wide road ends a hair before it.
        for (road::Projected* cut : {&drawn.near, &drawn.far}) {
            if (cut->distance == fork->nose) *cut = shot.view.project(fork->nose - 1e-9);
        }
    }
    paintBranch(shot, slice, drawn, speed);
}

}  // namespace hairpin::world
