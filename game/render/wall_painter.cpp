#include "game/render/wall_painter.hpp"

#include "game/render/profile_brush.hpp"
#include "game/render/tunnel_painter.hpp"

namespace hairpin::render {
namespace {

using draw::Color;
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
    const ProfileBrush brush(shot, slice, side);
    const Color steel = shaded(shot.palette().barrier, (slice.firstSegment & 8) == 0 ? 0 : -0.07F);
    if (startsPost(slice)) brush.post({kWallGap, 0}, {kWallGap + 0.2, 1.05}, shaded(steel, -0.5F));
    brush.face({kWallGap, 0.38}, {kWallGap, 0.95}, steel);
    if (slice.near.depth > kPostsVisibleTo) return;
    brush.face({kWallGap - 0.5, 0}, {kWallGap + 0.1, 0}, faded(draw::kBlack, 0.16F));
    brush.face({kWallGap, 0.58}, {kWallGap, 0.74}, shaded(steel, -0.3F));
    brush.face({kWallGap, 0.88}, {kWallGap, 0.95}, shaded(steel, 0.4F));
    if (slice.firstSegment % 16 == 0) brush.post({kWallGap - 0.14, 0.58}, {kWallGap, 0.76}, draw::rgb(0xffb326));
}

void paintBridgeRail(const Shot& shot, const road::Slice& slice, int side) {
    const ProfileBrush brush(shot, slice, side);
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
        profile[level] = {bank.cliffGap + height * (0.22 * capped * capped + 0.11 * rough(level + 9)), height * capped};
    }
    return profile;
}

void paintCliff(const Shot& shot, const road::Slice& slice, int side) {
    const ProfileBrush brush(shot, slice, side);
    const auto near = cliffProfile(shot, slice.firstSegment, side);
    auto far = cliffProfile(shot, slice.firstSegment + slice.segmentCount, side);
    if (far.back().y == 0) far.fill(near.front());
    const art::Palette& palette = shot.palette();
    const int facet = slice.firstSegment / kFacet;
    // The hillside behind the face, which shows wherever the face is seen end on.
    const auto behind = [](Vec2 top) { return Vec2{top.x + 2.6 * top.y, 0}; };
    const Color hillside = shaded(palette.cliff, -0.12F - 0.14F * noise(facet, side));
    brush.face(near.back(), behind(near.back()), far.back(), behind(far.back()), mix(hillside, palette.cliffTop, 0.6F),
               hillside);
    for (int level = 0; level < kStrata; ++level) {
        const float facing = (side < 0 ? 0.04F : -0.1F) + 0.2F * (noise(facet, level + 20 * side) - 0.5F);
        const Color rock = level + 1 == kStrata ? shaded(palette.cliffTop, facing / 2)
                                                : shaded(palette.cliff, facing + (level % 2 == 0 ? -0.07F : 0.03F));
        brush.face(near[level], near[level + 1], far[level], far[level + 1], shaded(rock, level == 0 ? -0.3F : -0.1F),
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

}  // namespace hairpin::render
