#include "game/world/tunnel_painter.hpp"

#include "game/world/cross_section_brush.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using road::Vec2;

/// One side of the bore, from the foot of the wall to the roof: metres outwards from the road's edge, and up.
constexpr std::array<Vec2, 6> kBore{{{road::kWallGap, 0},
                                     {road::kWallGap, 1.0},
                                     {road::kWallGap, 1.3},
                                     {road::kWallGap, 3.9},
                                     {road::kWallGap - 0.9, 5.6},
                                     {road::kWallGap - 2.8, 6.8}}};

constexpr double kArchThickness = 1.3;
constexpr int kSpokes = 12;

/// One half of a tunnel's mouth, by spokes from the ground up to the middle of the road, where the halves meet.
struct PortalHalf {
    const LandView::Cut& cut;
    int side;

    gfx::Point arch(int spoke, double thickness) const {
        const double half = cut.at.halfWidth;
        const auto corner = [&](std::size_t i) {
            return i < kBore.size() ? kBore[i] + Vec2{half, 0} : Vec2{0, kBore.back().y};
        };
        const Vec2 bore = lerp(corner(spoke / 2), corner(spoke / 2 + 1), spoke % 2 / 2.0);
        return pointAt(cut.at, side * (bore.x + thickness * bore.x / (half + road::kWallGap)),
                       bore.y * (1 + thickness / kBore.back().y));
    }
    /// Up the side of the cutting, and along the top of the hill.
    gfx::Point rim(int spoke) const {
        constexpr int kSpokesInColumn = 3;
        const auto& own = cut.sides[sideIndex(side)].points;
        const gfx::Point top{static_cast<float>(cut.at.screen.x),
                             std::min(cut.sides[0].points[Flank::Brow].y, cut.sides[1].points[Flank::Brow].y)};
        const auto corner = [&](int i) { return Flank::Foot + i <= Flank::Brow ? own[Flank::Foot + i] : top; };
        const gfx::Point from = corner(spoke / kSpokesInColumn);
        return from + (corner(spoke / kSpokesInColumn + 1) - from) *
                          (static_cast<float>(spoke % kSpokesInColumn) / kSpokesInColumn);
    }
};

}  // namespace

void paintTunnel(const Shot& shot, const road::Slice& slice) {
    const themes::Palette& palette = shot.palette();
    const bool underLamp = (slice.firstSegment & 8) == 0;
    const Color wall = mix(palette.tunnel, palette.tunnelLight, underLamp ? 0.2F : 0.11F);
    const bool rib =
        slice.firstSegment % 8 == 0 && slice.near.depth > road::RoadView::kNearPlane && slice.near.depth < 140;
    const std::array<Color, 5> colors{shaded(wall, -0.4F), mix(palette.kerb, wall, 0.3F), wall, shaded(wall, -0.18F),
                                      shaded(wall, -0.38F)};
    for (const int side : {-1, 1}) {
        const CrossSectionBrush brush(shot, slice, side);
        for (std::size_t i = 0; i < colors.size(); ++i) brush.face(kBore[i], kBore[i + 1], colors[i]);
        brush.toMiddle(kBore.back(), shaded(wall, -0.55F));
        if (underLamp) {
            brush.face(lerp(kBore[3], kBore[4], 0.25), lerp(kBore[4], kBore[5], 0.2),
                       faded(palette.tunnelLight, 0.22F));
            brush.face(lerp(kBore[3], kBore[4], 0.62), lerp(kBore[3], kBore[4], 0.9),
                       shaded(palette.tunnelLight, 0.45F));
        }
        if (rib) brush.post(kBore[0] - Vec2{0.16, 0}, kBore[3], shaded(wall, -0.3F));
    }
}

bool startsTunnel(const Shot& shot, const road::Slice& slice) {
    const auto inTunnel = [&](int segment) {
        return shot.road().segment(segment).structure == road::Structure::Tunnel;
    };
    return &slice != shot.view.slices().data() && inTunnel(slice.firstSegment) && !inTunnel((&slice - 1)->firstSegment);
}

void paintPortal(const Shot& shot, const road::Slice& slice) {
    const themes::Palette& palette = shot.palette();
    const double reach = shot.view.camera().reach;
    const auto seen = [&](Color color) {
        return faded(
            shot.air().hazed(color, slice.near.depth),
            static_cast<float>(road::ramp(slice.near.depth, reach, 0.85 * reach)) * shot.presence(slice.near.depth));
    };
    for (const int side : {-1, 1}) {
        const PortalHalf mesh{shot.landView.cut(shot.indexOf(slice)), side};
        const Color stone = mix(palette.barrier, palette.cliff, 0.6F);
        for (int spoke = 0; spoke < kSpokes; ++spoke) {
            shot.list.quad(mesh.arch(spoke, 0), mesh.arch(spoke + 1, 0), mesh.rim(spoke + 1), mesh.rim(spoke),
                           seen(sunlit(stone, 0.1F * noise(spoke, side) - 0.2F)));
        }
        for (int spoke = 0; spoke < kSpokes; ++spoke) {
            const auto band = [&](double from, double to, Color color) {
                shot.list.quad(mesh.arch(spoke, from), mesh.arch(spoke + 1, from), mesh.arch(spoke + 1, to),
                               mesh.arch(spoke, to), seen(color));
            };
            band(0, kArchThickness + 0.35, shaded(palette.cliff, -0.5F));
            band(0, kArchThickness, shaded(palette.barrier, spoke % 2 == 0 ? -0.16F : -0.04F));
            band(0, 0.3, spoke % 2 == 0 ? palette.kerb : palette.kerbStripe);
        }
    }
}

}  // namespace hairpin::world
