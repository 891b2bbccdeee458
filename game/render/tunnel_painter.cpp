#include "game/render/tunnel_painter.hpp"

#include "game/render/profile_brush.hpp"

namespace hairpin::render {
namespace {

using draw::Color;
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
constexpr double kArchThickness = 1.1;

}  // namespace

void paintTunnel(const Shot& shot, const road::Slice& slice) {
    const art::Palette& palette = shot.palette();
    const bool underLamp = (slice.firstSegment & 8) == 0;
    const Color wall = mix(palette.tunnel, palette.tunnelLight, underLamp ? 0.2F : 0.11F);
    const bool rib =
        slice.firstSegment % 8 == 0 && slice.near.depth > road::RoadView::kNearPlane && slice.near.depth < 140;
    const std::array<Color, 5> colors{shaded(wall, -0.4F), mix(palette.kerb, wall, 0.3F), wall, shaded(wall, -0.18F),
                                      shaded(wall, -0.38F)};
    for (const int side : {-1, 1}) {
        const ProfileBrush brush(shot, slice, side);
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
    const art::Palette& palette = shot.palette();
    const double halfWidth = shot.road().widthAt(slice.near.distance) / 2;
    const double reach = shot.view.camera().reach;
    const auto seen = [&](Color color) {
        return faded(shot.air().hazed(color, slice.near.depth),
                     static_cast<float>(road::ramp(slice.near.depth, reach, 0.85 * reach)));
    };
    for (const int side : {-1, 1}) {
        // Step 6 of each outline is over the middle of the road, where the two halves meet.
        const auto at = [&](const std::array<Vec2, 6>& outline, std::size_t step, Vec2 grow) {
            if (step == outline.size()) return pointAt(slice.near, 0, outline.back().y + grow.y);
            const double up = step == 0 ? 0 : grow.y;
            return pointAt(slice.near, side * (halfWidth + outline[step].x + grow.x), outline[step].y + up);
        };
        const auto hill = [&](std::size_t step, double lift) {
            return at(kHill, step, {step < kHill.size() ? 7 * noise(static_cast<int>(step), side) : 0, lift});
        };
        const auto shoulder = [&](std::size_t step) {
            const float share = 0.3F + 0.25F * noise(static_cast<int>(step), step < kHill.size() ? 3 * side : 0);
            return at(kBore, step, {}) + (hill(step, 0) - at(kBore, step, {})) * share;
        };
        for (std::size_t i = 0; i < kBore.size(); ++i) {
            const auto rock = [&](int facet) {
                return seen(shaded(palette.cliff, 0.26F * noise(static_cast<int>(i), facet * side) - 0.2F));
            };
            shot.list.quad(hill(i, 0), hill(i + 1, 0), hill(i + 1, 2.5), hill(i, 2.5), seen(palette.cliffTop));
            shot.list.triangle(shoulder(i), hill(i, 0), hill(i + 1, 0), rock(1));
            shot.list.triangle(shoulder(i), hill(i + 1, 0), shoulder(i + 1), rock(2));
            shot.list.quad(at(kBore, i, {}), at(kBore, i + 1, {}), shoulder(i + 1), shoulder(i), rock(3));
        }
        for (std::size_t i = 0; i < kBore.size(); ++i) {
            const Vec2 grow{kArchThickness, kArchThickness};
            shot.list.quad(at(kBore, i, {}), at(kBore, i + 1, {}), at(kBore, i + 1, grow), at(kBore, i, grow),
                           seen(shaded(palette.barrier, i % 2 == 0 ? -0.12F : 0)));
        }
    }
}

}  // namespace hairpin::render
