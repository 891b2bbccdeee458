#include "game/world/wall_painter.hpp"

#include "game/world/cross_section_brush.hpp"
#include "game/world/tunnel_painter.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using road::kWallGap;
using road::Vec2;

constexpr int kPostSpacing = 4;
constexpr double kPostsVisibleTo = 110;
/// A rock face is made of facets this many segments long, in this many strata.
constexpr int kFacet = 8;
constexpr int kStrata = 5;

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

void paintBridgeRail(const Shot& shot, const road::Slice& slice, int side) {
    const CrossSectionBrush brush(shot, slice, side);
    const Color rail = shot.palette().kerb;
    brush.face({kWallGap, 0}, {kWallGap, 0.45},
               shaded(shot.palette().barrier, (slice.firstSegment & 4) == 0 ? 0 : -0.1F));
    brush.face({kWallGap, 1.25}, {kWallGap, 1.45}, rail);
    if (slice.near.depth < kPostsVisibleTo) brush.face({kWallGap, 0.8}, {kWallGap, 0.88}, shaded(rail, -0.2F));
    if (startsPost(slice)) brush.post({kWallGap, 0.45}, {kWallGap + 0.22, 1.55}, shaded(rail, -0.3F));
}

/// The edges between the strata of a rock face, from its foot to its top.
std::array<Vec2, kStrata + 1> cliffProfile(const Shot& shot, int segment, int side) {
    const Bank& bank = shot.scene.terrain.bank(segment, side);
    const int index = shot.road().wrapIndex(segment);
    const float along = static_cast<float>(index % kFacet) / kFacet;
    const int nextFacet = shot.road().wrapIndex(index - index % kFacet + kFacet) / kFacet;
    const auto rough = [&](int salt) {
        return road::mix(noise(index / kFacet, salt * side), noise(nextFacet, salt * side), along);
    };
    const double height = bank.cliffHeight * (0.8 + 0.3 * rough(1));
    std::array<Vec2, kStrata + 1> profile{Vec2{bank.cliffGap, 0}};
    for (int level = 1; level <= kStrata; ++level) {
        const double share = (level - (level < kStrata ? 0.75 * rough(level + 1) : 0)) / (kStrata - 0.6);
        const double capped = level == kStrata ? 1 : std::min(share, 0.93);
        profile[level] = {bank.cliffGap + height * (0.22 * capped * capped + 0.1 * rough(level + 9) + 0.09 * rough(15)),
                          height * capped};
    }
    return profile;
}

/// The hill behind a rock face, from the face's top down to its far foot.
void paintHillside(const Shot& shot, const CrossSectionBrush& brush, Vec2 nearTop, Vec2 farTop, int facet, int side) {
    constexpr std::array<Vec2, 4> kShape{{{0, 1}, {0.55, 0.92}, {1.15, 0.5}, {1.9, 0}}};
    const themes::Palette& palette = shot.palette();
    const auto point = [&](Vec2 top, std::size_t i) { return Vec2{top.x + kShape[i].x * top.y, kShape[i].y * top.y}; };
    for (std::size_t i = kShape.size() - 1; i > 0; --i) {
        const float light = 0.2F * noise(facet, side * static_cast<int>(i)) - 0.17F;
        const Color color = sunlit(i == 1 ? palette.cliffTop : palette.cliff, light);
        brush.face(point(nearTop, i - 1), point(nearTop, i), point(farTop, i - 1), point(farTop, i), color,
                   shaded(color, -0.08F));
    }
}

void paintCliff(const Shot& shot, const road::Slice& slice, int side) {
    const CrossSectionBrush brush(shot, slice, side);
    const auto near = cliffProfile(shot, slice.firstSegment, side);
    auto far = cliffProfile(shot, slice.firstSegment + slice.segmentCount, side);
    if (far.back().y == 0) far.fill(near.front());
    const themes::Palette& palette = shot.palette();
    const int facet = slice.firstSegment / kFacet;
    // Only a rising hill, or one that a bend has turned end on, shows what is behind the face.
    if (far.back().y > near.back().y || slice.near.depth > 60)
        paintHillside(shot, brush, near.back(), far.back(), facet, side);
    brush.face({near[0].x - 1.1, 0}, near[0], {far[0].x - 1.1, 0}, far[0], faded(gfx::kBlack, 0),
               faded(gfx::kBlack, 0.3F));
    for (int level = 0; level < kStrata; ++level) {
        // A facet that turns towards the camera catches the light, and one that turns away is in shade.
        const double jut = (near[level].x + near[level + 1].x - far[level].x - far[level + 1].x) / slice.segmentCount;
        const float facing = static_cast<float>(std::clamp(0.5 * jut, -0.24, 0.16)) + (side < 0 ? 0.02F : -0.08F) +
                             0.1F * (noise(facet, level + 20 * side) - 0.5F);
        const Color rock = level + 1 == kStrata ? shaded(palette.cliffTop, facing / 2)
                                                : sunlit(palette.cliff, facing + (level % 2 == 0 ? -0.08F : 0.05F));
        brush.face(near[level], near[level + 1], far[level], far[level + 1], sunlit(rock, level == 0 ? -0.2F : -0.07F),
                   rock);
    }
}

}  // namespace

bool hasWalls(const Shot& shot, const road::Slice& slice) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    const auto cliff = [&](int side) { return shot.scene.terrain.bank(slice.firstSegment, side).cliffHeight > 0; };
    return segment.walled(-1) || segment.walled(1) || cliff(-1) || cliff(1);
}

void paintWalls(const Shot& shot, const road::Slice& slice) {
    const road::Segment& segment = shot.road().segment(slice.firstSegment);
    if (segment.structure == road::Structure::Tunnel) return paintTunnel(shot, slice);
    for (const int side : {-1, 1}) {
        if (shot.scene.terrain.bank(slice.firstSegment, side).cliffHeight > 0) paintCliff(shot, slice, side);
        if (segment.structure == road::Structure::Bridge) {
            paintBridgeRail(shot, slice, side);
        } else if (segment.edge(side) == road::Edge::Barrier) {
            paintBarrier(shot, slice, side);
        }
    }
}

}  // namespace hairpin::world
