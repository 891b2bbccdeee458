#include "game/world/ground_painter.hpp"

#include "game/sim/movement.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;

constexpr double kVergeWidth = 2.6;
constexpr double kBeachWidth = 7;
constexpr double kFoamWidth = 1.3;
constexpr double kLineWidth = 0.2;
constexpr double kEdgeLineInset = 0.3;
/// A stripe's length in segments. Each is a power of two, as slices are, so no slice straddles two stripes.
constexpr int kKerbStripe = 4;
constexpr int kDash = 8;
constexpr int kGroundStripe = 8;
/// A stripe has faded to its average at this many times its length, just before slices outgrow it.
constexpr double kStripeFadeDepth = 34;

/// Paints bands that run along one slice.
class SliceBrush {
public:
    SliceBrush(const Shot& shot, const road::Slice& slice)
        : shot_(shot),
          slice_(slice),
          nearHalf_(shot.road().widthAt(slice.near.distance) / 2),
          farHalf_(shot.road().widthAt(slice.far.distance) / 2),
          haze_(shot.air().hazeAt(slice.near.depth)) {}

    /// From -1 to 1 and back with each stripe, fading to 0 with distance so that it doesn't shimmer.
    float stripe(int segments) const {
        const double fadedAt = segments * kStripeFadeDepth;
        const auto contrast = static_cast<float>(road::ramp(slice_.near.depth, fadedAt, fadedAt / 3));
        return (slice_.firstSegment & segments) == 0 ? contrast : -contrast;
    }

    void fill(Color color) const {
        const auto top = static_cast<float>(slice_.far.screen.y);
        const auto bottom = static_cast<float>(slice_.near.screen.y);
        const float left = shot_.viewport.left;
        const float right = shot_.viewport.right();
        shot_.list.quad({left, top}, {right, top}, {right, bottom}, {left, bottom}, hazed(color));
    }

    /// Between two offsets at the near cut and two at the far one.
    void band(road::Vec2 near, road::Vec2 far, Color color) const {
        const gfx::Point a = pointAt(slice_.near, near.x);
        const gfx::Point b = pointAt(slice_.near, near.y);
        const gfx::Point c = pointAt(slice_.far, far.y);
        const gfx::Point d = pointAt(slice_.far, far.x);
        const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
        if (right > shot_.viewport.left && left < shot_.viewport.right()) shot_.list.quad(a, b, c, d, hazed(color));
    }

    /// Measured outwards from the road's edge.
    void beside(int side, road::Vec2 near, road::Vec2 far, Color color) const {
        band((near + road::Vec2{nearHalf_, nearHalf_}) * side, (far + road::Vec2{farHalf_, farHalf_}) * side, color);
    }
    void beside(int side, double from, double to, Color color) const { beside(side, {from, to}, {from, to}, color); }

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

    /// Far enough out to be off the screen, however the road has turned.
    double beyondScreen() const {
        return (shot_.viewport.width + std::abs(slice_.far.screen.x - shot_.viewport.centre().x)) / slice_.far.scale;
    }

private:
    Color hazed(Color color) const { return veiled(color, shot_.air().sky.haze, haze_); }

    const Shot& shot_;
    const road::Slice& slice_;
    double nearHalf_;
    double farHalf_;
    float haze_;
};

void paintWater(const Shot& shot, const road::Slice& slice, const SliceBrush& brush, int side) {
    const auto shoreAt = [&](int segment) -> double {
        const float shore = shot.scene.terrain.bank(segment, side).shore;
        return shore < road::kShoreGap ? shore : shore + 0.7 + 0.7 * std::sin(shot.road().wrapIndex(segment) * 0.07);
    };
    const double near = shoreAt(slice.firstSegment);
    const double far = shoreAt(slice.firstSegment + slice.segmentCount);
    if (std::min(near, far) >= Bank::kNoWater) return;
    const themes::Palette& palette = shot.palette();
    const double out = std::max({near, far, brush.beyondScreen()});
    const double lap = kFoamWidth * (1 + 0.45 * std::sin(shot.seconds * 1.3 + slice.near.distance * 0.05));
    const Color water = shaded(palette.water, 0.03F * brush.stripe(kGroundStripe));
    const Color foam = lit(gfx::kWhite, shot.air().sky.light);
    if (near >= road::kShoreGap) {
        brush.beside(side, {std::max(0.0, near - kBeachWidth), near}, {std::max(0.0, far - kBeachWidth), far},
                     shaded(palette.shore, 0.02F * brush.stripe(kGroundStripe)));
    }
    brush.beside(side, {near, out}, {far, out}, water);
    if (near < road::kShoreGap) return;
    brush.beside(side, {near, near + 9}, {far, far + 9}, mix(water, foam, 0.24F));
    brush.beside(side, {near, near + lap}, {far, far + lap}, mix(water, foam, 0.85F));
}

Color surfaceColor(const themes::Palette& palette, road::Surface surface) {
    if (surface == road::Surface::Asphalt) return palette.road;
    return surface == road::Surface::Dirt ? palette.dirt : palette.ice;
}

void paintMarkings(const Shot& shot, const road::Slice& slice, const SliceBrush& brush, Color surface) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const themes::Palette& palette = shot.palette();
    const bool painted = segment.surface == road::Surface::Asphalt;
    const Color wear = shaded(surface, segment.surface == road::Surface::Ice ? 0.3F : painted ? -0.05F : -0.11F);
    for (int lane = 0; lane < segment.lanes && slice.near.depth < 70; ++lane) {
        const double middle = (2.0 * lane + 1) / segment.lanes - 1;
        const Color track = faded(wear, static_cast<float>(road::ramp(slice.near.depth, 70.0, 25.0)));
        for (const double wheel : {-0.8, 0.8}) brush.line(middle, wheel, 0.6, track);
    }
    if (segment.surface == road::Surface::Dirt) return;

    const Color kerb = mix(palette.kerb, palette.kerbStripe, 0.5F + brush.stripe(kKerbStripe) / 2);
    for (const int side : {-1, 1}) {
        brush.beside(side, 0, road::kKerbWidth, kerb);
        if (painted) brush.line(side, -side * kEdgeLineInset, kLineWidth, palette.line);
    }
    const Color dash = faded(palette.line, (0.5F + brush.stripe(kDash) / 2) * (painted ? 1 : 0.35F));
    for (int lane = 1; lane < segment.lanes; ++lane) brush.line(2.0 * lane / segment.lanes - 1, 0, kLineWidth, dash);
}

void paintVerges(const Shot& shot, const road::Slice& slice, const SliceBrush& brush) {
    const bool bridge = shot.road().segment(slice.firstSegment).structure == road::Structure::Bridge;
    const Color verge = shaded(bridge ? shot.palette().barrier : shot.palette().verge,
                               0.02F * brush.stripe(kGroundStripe) - (bridge ? 0.3F : 0.02F));
    for (const int side : {-1, 1}) brush.beside(side, -0.1, bridge ? road::kWallGap + 0.3 : kVergeWidth, verge);
}

void paintRoadway(const Shot& shot, const road::Slice& slice, const SliceBrush& brush) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const float stripe = brush.stripe(kGroundStripe);
    Color surface = shaded(surfaceColor(shot.palette(), segment.surface), 0.016F * stripe - 0.01F);
    if (segment.structure == road::Structure::Tunnel) {
        surface = mix(shaded(surface, -0.4F), shot.palette().tunnelLight, 0.1F + 0.045F * stripe);
    }
    brush.across(segment.surface == road::Surface::Dirt ? road::kKerbWidth : 0.05, surface);
    paintMarkings(shot, slice, brush, surface);
}

road::Slice onOtherBranch(road::Slice slice, const road::Fork& fork) {
    for (road::Projected* cut : {&slice.near, &slice.far})
        cut->screen.x += fork.otherBranchAt(cut->distance) * cut->scale;
    return slice;
}

void paintSlice(const Shot& shot, const road::Slice& slice, const road::Fork* branching) {
    const SliceBrush brush(shot, slice);
    if (shot.road().segment(slice.firstSegment).structure == road::Structure::Tunnel) {
        brush.fill(shaded(shot.palette().tunnel, -0.45F));
    } else {
        brush.fill(
            sunlit(shot.scene.terrain.ground(slice.firstSegment), 0.028F * brush.stripe(kGroundStripe) - 0.028F));
        for (const int side : {-1, 1}) paintWater(shot, slice, brush, side);
        paintVerges(shot, slice, brush);
    }
    if (branching != nullptr) {
        const road::Slice twin = onOtherBranch(slice, *branching);
        const SliceBrush twinBrush(shot, twin);
        paintVerges(shot, twin, twinBrush);
        paintRoadway(shot, twin, twinBrush);
    }
    paintRoadway(shot, slice, brush);
}

}  // namespace

void paintGround(const Shot& shot, const road::Slice& slice) {
    if (slice.far.screen.y > shot.viewport.bottom()) return;
    const road::Fork* fork = shot.road().forkAt(slice.near.distance);
    if (fork == nullptr || slice.far.distance != fork->nose) {
        return paintSlice(shot, slice, fork != nullptr && fork->onBranch(slice.near.distance) ? fork : nullptr);
    }
    // The cut at the nose belongs to the branch; the wide road ends a hair before it.
    road::Slice wide = slice;
    wide.far = shot.view.project(fork->nose - 1e-9);
    paintSlice(shot, wide, nullptr);
}

void paintPatch(const Shot& shot, int ridge, road::Vec2 from, road::Vec2 to, double halfWidth, Color color) {
    if (from.x < shot.view.slices().front().near.distance) return;
    const road::Slice& slice = shot.view.sliceAt(from.x);
    if (slice.ridge != ridge || !slice.groundVisible()) return;
    const road::Projected near = shot.view.project(from.x);
    const road::Projected far = shot.view.project(to.x);
    shot.list.quad(pointAt(near, from.y - halfWidth), pointAt(near, from.y + halfWidth), pointAt(far, to.y + halfWidth),
                   pointAt(far, to.y - halfWidth), shot.air().hazed(color, near.depth));
}

void paintTimingLines(const Shot& shot, int ridge) {
    constexpr double kVisibleFrom = 150;
    constexpr int kRows = 3;
    constexpr double kRowLength = 1.2;
    const double origin = shot.view.camera().origin;
    const double nearestLine = shot.road().closed ? origin + shot.road().gap(origin, 0)
                                                  : (origin > shot.road().length() / 2 ? shot.road().length() : 0);
    if (std::abs(nearestLine - origin) > kVisibleFrom) return;
    const double width = shot.road().widthAt(nearestLine);
    const int squares = static_cast<int>(width);
    for (int square = 0; square < squares * kRows; ++square) {
        const int row = square / squares;
        const int column = square % squares;
        const road::Vec2 from{nearestLine + row * kRowLength, ((column + 0.5) / squares - 0.5) * width};
        const Color color = (row + column) % 2 == 0 ? shot.palette().line : shaded(shot.palette().road, -0.6F);
        paintPatch(shot, ridge, from, from + road::Vec2{kRowLength, 0}, width / squares / 2, color);
    }
}

void paintHeadlights(const Shot& shot, int ridge, double distance, double offset, double yaw, float strength) {
    constexpr Color kBeam{255, 240, 196, 118};
    constexpr std::array<double, 8> kReaches{1.5, 4, 8, 14, 22, 34, 52, 80};
    constexpr std::array<float, 8> kBrightness{0, 0.85F, 1, 0.95F, 0.8F, 0.58F, 0.3F, 0};
    if (distance < shot.view.slices().front().near.distance) return;
    std::array<gfx::Vertex, 3> before;
    for (std::size_t i = 0; i < kReaches.size(); ++i) {
        const road::Slice& slice = shot.view.sliceAt(distance + kReaches[i]);
        const road::Projected at = shot.view.project(distance + kReaches[i]);
        const double middle = offset + 0.35 * yaw * kReaches[i];
        const double spread = 2.2 + 0.3 * kReaches[i];
        const bool lands = slice.ridge == ridge && slice.groundVisible();
        const std::array<gfx::Vertex, 3> row{{{pointAt(at, middle - spread), faded(kBeam, 0)},
                                              {pointAt(at, middle), faded(kBeam, kBrightness[i] * strength)},
                                              {pointAt(at, middle + spread), faded(kBeam, 0)}}};
        if (i > 0 && lands) {
            const std::array<gfx::Vertex, 12> corners{before[0], before[1], row[1], before[0], row[1], row[0],
                                                      before[2], before[1], row[1], before[2], row[1], row[2]};
            std::copy(corners.begin(), corners.end(), shot.list.append(corners.size()).begin());
        }
        before = row;
    }
}

}  // namespace hairpin::world
