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
/// The hill's outline, from its foot to above the road.
constexpr std::array<Vec2, 6> kHill{{{105, 0}, {70, 11}, {47, 17}, {30, 28}, {13, 31}, {2, 38}}};
constexpr double kArchThickness = 1.3;
constexpr int kSpokes = 12;
constexpr int kRings = 7;

/// One half of the hillside round a tunnel's mouth: rings from the bore out to the hill's outline, and spokes from the
/// ground up to the middle of the road, where the halves meet.
struct PortalMesh {
    road::Projected centre;
    int side;
    double halfWidth;

    /// In metres from the middle of the road.
    Vec2 along(const std::array<Vec2, 6>& outline, int spoke) const {
        const auto corner = [&](std::size_t i) {
            return i < outline.size() ? outline[i] + Vec2{halfWidth, 0} : Vec2{0, outline.back().y};
        };
        return lerp(corner(spoke / 2), corner(spoke / 2 + 1), spoke % 2 / 2.0);
    }

    gfx::Point arch(int spoke, double thickness) const {
        const Vec2 bore = along(kBore, spoke);
        const double widen = bore.x / (halfWidth + road::kWallGap);
        return pointAt(centre, side * (bore.x + thickness * widen), bore.y * (1 + thickness / kBore.back().y));
    }

    gfx::Point rock(int ring, int spoke) const {
        const int salt = spoke == kSpokes ? 0 : side;
        const double rough = ring == 0 ? 0 : 0.8 * (noise(ring * kSpokes + spoke, 7 * salt) - 0.5);
        const double share = (ring + rough) / kRings;
        const Vec2 point = lerp(along(kBore, spoke), along(kHill, spoke), share * (0.25 + 0.75 * share));
        return pointAt(centre, side * point.x, point.y);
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
        return faded(shot.air().hazed(color, slice.near.depth),
                     static_cast<float>(road::ramp(slice.near.depth, reach, 0.85 * reach)));
    };
    for (const int side : {-1, 1}) {
        const PortalMesh mesh{slice.near, side, shot.road().widthAt(slice.near.distance) / 2};
        for (int ring = kRings - 1; ring >= 0; --ring) {
            for (int spoke = 0; spoke < kSpokes; ++spoke) {
                const auto facet = [&](int half) {
                    const float luck = noise(spoke * kRings + ring, side * (half + 1));
                    const bool overgrown = ring + 1 == kRings || (ring + 2 == kRings && luck > 0.55F && spoke > 1);
                    return seen(sunlit(overgrown ? palette.cliffTop : palette.cliff, 0.3F * luck - 0.23F));
                };
                const gfx::Point a = mesh.rock(ring, spoke);
                const gfx::Point c = mesh.rock(ring + 1, spoke + 1);
                shot.list.triangle(a, mesh.rock(ring + 1, spoke), c, facet(0));
                shot.list.triangle(a, mesh.rock(ring, spoke + 1), c, facet(1));
            }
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
