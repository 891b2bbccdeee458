#include "game/world/wall_painter.hpp"

#include "game/world/cross_section_brush.hpp"
#include "game/world/stripes.hpp"
#include "game/world/tunnel_painter.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using road::kWallGap;
using road::Vec2;

constexpr int kPostSpacing = 4;
constexpr double kPostsVisibleTo = 110;
constexpr int kMarkerSpacing = 16;
constexpr int kPierSpacing = 32;
constexpr double kGirderDepth = 1.6;

bool startsPost(const road::Slice& slice) {
    return slice.firstSegment % kPostSpacing == 0 && slice.near.depth < kPostsVisibleTo &&
           slice.near.depth > road::RoadView::kNearPlane;
}

void paintBarrier(const Shot& shot, const road::Slice& slice, int side) {
    const CrossSectionBrush brush(shot, slice, side);
    const Color steel = shaded(shot.palette().barrier, (slice.firstSegment & 8) == 0 ? 0 : -0.07F);
    if (startsPost(slice)) brush.post({kWallGap, 0}, {kWallGap + 0.2, 1.05}, shaded(steel, -0.5F));
    brush.face({kWallGap, 0.38}, {kWallGap, 0.95}, steel);
    if (slice.near.depth > kPostsVisibleTo) return;
    brush.face({kWallGap - 0.5, 0}, {kWallGap + 0.1, 0}, faded(gfx::kBlack, 0.16F));
    brush.face({kWallGap, 0.58}, {kWallGap, 0.74}, shaded(steel, -0.3F));
    brush.face({kWallGap, 0.88}, {kWallGap, 0.95}, shaded(steel, 0.4F));
    if (slice.firstSegment % 16 == 0) brush.post({kWallGap - 0.14, 0.58}, {kWallGap, 0.76}, gfx::rgb(0xffb326));
}

void paintBridgeRail(const Shot& shot, const road::Slice& slice, int side, double gap) {
    const CrossSectionBrush brush(shot, slice, side);
    const Color rail = shot.palette().kerb;
    brush.face({gap, 0}, {gap, 0.3}, shaded(shot.palette().barrier, (slice.firstSegment & 4) == 0 ? 0 : -0.1F));
    brush.face({gap, 1.1}, {gap, 1.25}, rail);
    if (slice.near.depth < kPostsVisibleTo) brush.face({gap, 0.66}, {gap, 0.72}, shaded(rail, -0.2F));
    if (startsPost(slice)) brush.post({gap, 0.3}, {gap + 0.18, 1.35}, shaded(rail, -0.3F));
}

/// Of stone blocks under a coping, standing on the land. Round a hairpin the coping is painted like a kerb.
void paintParapet(const Shot& shot, const road::Slice& slice, int side, double gap, double height, bool painted) {
    const CrossSectionBrush brush(shot, slice, side);
    const auto footAt = [&](const road::Projected& cut) {
        return Vec2{gap, shot.land().surfaceAt(cut.distance, side * (cut.halfWidth + gap))};
    };
    const Vec2 near = footAt(slice.near);
    const Vec2 far = footAt(slice.far);
    const auto course = [&](Vec2 from, Vec2 to, Color color) {
        brush.face(near + from, near + to, far + from, far + to, color, color);
    };
    const themes::Palette& palette = shot.palette();
    const Color stone = mix(palette.barrier, palette.cliff, 0.55F);
    const float stripe = stripeOf(slice, kKerbStripe);
    const double top = painted ? 0.62 * height : height - 0.15;
    course({0, height}, {0.6, height}, shaded(stone, 0.25F));
    course({0, -0.1}, {0, top / 2}, sunlit(stone, -0.2F + 0.05F * stripe));
    course({0, top / 2}, {0, top}, sunlit(stone, -0.14F - 0.05F * stripe));
    course({0, top}, {0, height},
           painted ? mix(palette.kerb, palette.kerbStripe, 0.5F + stripe / 2) : shaded(stone, 0.1F));
}

/// Small posts close to the road, which show its speed better than anything further off.
void paintMarker(const Shot& shot, const road::Slice& slice, int side) {
    constexpr double kGap = 2.1;
    const double foot = shot.land().surfaceAt(slice.near.distance, side * (slice.near.halfWidth + kGap));
    const auto opacity = static_cast<float>(road::ramp(slice.near.depth, kPostsVisibleTo, 0.6 * kPostsVisibleTo));
    const CrossSectionBrush brush(shot, slice, side);
    brush.post({kGap, foot}, {kGap + 0.13, foot + 0.85}, faded(shot.palette().line, opacity));
    brush.post({kGap, foot + 0.55}, {kGap + 0.13, foot + 0.72}, faded(shot.palette().kerb, opacity));
}

bool roundsHairpin(const Shot& shot, double distance, int side) {
    const StationPlan& plan = shot.land().stationAt(distance).plan;
    return plan.hairpinOutside == side;
}

}  // namespace

void paintWalls(const Shot& shot, const road::Slice& slice) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const double middle = (slice.near.distance + slice.far.distance) / 2;
    const int cut = shot.road().indexAt(shot.road().wrap(slice.near.distance) + shot.road().segmentLength / 2);
    for (const int side : {-1, 1}) {
        const road::Edge edge = segment.edge(side);
        if (shot.land().onDeck(middle)) {
            paintBridgeRail(shot, slice, side, segment.room(side));
        } else if (edge == road::Edge::Barrier || edge == road::Edge::Drop) {
            paintBarrier(shot, slice, side);
        } else if (edge == road::Edge::Quay) {
            paintParapet(shot, slice, side, kWallGap, 0.7, false);
        } else if (edge == road::Edge::Open && roundsHairpin(shot, middle, side)) {
            paintParapet(shot, slice, side, road::kRunOff, 1.7, true);
        } else if (edge == road::Edge::Open && cut % kMarkerSpacing == 0 && shot.indexOf(slice) > 0 &&
                   slice.near.depth < kPostsVisibleTo) {
            paintMarker(shot, slice, side);
        }
    }
}

void paintSupports(const Shot& shot, const road::Slice& slice) {
    const Color concrete = sunlit(mix(shot.palette().barrier, shot.palette().cliff, 0.4F), -0.2F);
    const double floor = shot.landView.cut(shot.indexOf(slice)).sides[0].flank.points[Flank::Edge].up;
    for (const int side : {-1, 1}) {
        const CrossSectionBrush brush(shot, slice, side);
        const double gap = shot.road().segment(slice.firstSegment).room(side) + 0.4;
        if (slice.firstSegment % kPierSpacing == 0)
            brush.post({gap - 3, floor}, {gap - 0.4, 0}, sunlit(concrete, -0.1F));
        brush.face({gap, -kGirderDepth}, {gap, 0}, concrete);
    }
}

}  // namespace hairpin::world
