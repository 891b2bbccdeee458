#include "game/world/art_painter.hpp"

namespace hairpin::world {
namespace {

constexpr double kNearest = road::RoadView::kNearPlane;
/// Scenery fades in over the last part of the camera's reach.
constexpr double kFadeInFrom = 0.82;
constexpr double kSmallestVisible = 2.5;
constexpr float kSmallestDissolved = 14;
constexpr float kSignDetail = 2.5F;
constexpr double kHeadlightReach = 90;
constexpr gfx::Color kShadow{14, 22, 84, 84};

gfx::Color brightened(gfx::Color color, float gain) {
    const auto channel = [=](float own, float warmth) {
        // What is bright already, such as a lit window, gains least.
        return static_cast<std::uint8_t>(std::min(255.0F, own + (gain - 1) * warmth * own * (1 - own / 255)));
    };
    return {channel(color.r, 1.15F), channel(color.g, 1), channel(color.b, 0.45F), color.a};
}

Tint tintFor(const Shot& shot, const Placement& placement, double depth) {
    const double reach = shot.view.camera().reach;
    Tint tint{shot.air().sky.haze, shot.air().hazeAt(depth, placement.offset, placement.rise),
              static_cast<float>(road::ramp(depth, reach, kFadeInFrom * reach)) *
                  (placement.marksRoad ? shot.presence(depth) : 1)};
    tint.dissolves = !placement.marksRoad;
    tint.detail = placement.marksRoad ? kSignDetail : 1;
    if (shot.air().dark) {
        const double aside = std::abs(placement.offset - shot.view.camera().offset);
        tint.gain += static_cast<float>(1.4 * road::ramp(depth, kHeadlightReach, 20.0) * road::ramp(aside, 22.0, 6.0));
    }
    return tint;
}

void paintShadow(const Shot& shot, const Placement& placement, const road::Projected& base, float opacity) {
    const double radius = placement.artwork->shadow * placement.height * base.scale;
    const double squash =
        (base.screen.y - shot.view.project(base.distance + shot.view.camera().facing).screen.y) / base.scale;
    if (radius * squash < 0.8 || std::abs(placement.rise) > 2.5) return;
    shot.list.ellipse(pointAt(base, placement.offset, placement.rise),
                      {static_cast<float>(radius), static_cast<float>(radius * squash)}, faded(kShadow, opacity),
                      faded(kShadow, 0.55F * opacity));
}

void paintStilts(const Shot& shot, const Placement& placement, gfx::Point foot, float scale, const Tint& tint) {
    const gfx::Color steel =
        faded(veiled(shaded(shot.palette().barrier, -0.55F), tint.haze, tint.hazeShare), tint.opacity);
    const float half = 0.4F * (placement.artwork->right - placement.artwork->left) * placement.height * scale;
    const float thick = 0.18F * scale;
    shot.list.rect({foot.x - half, foot.y, 2 * half, thick}, steel);
    for (const float side : {-0.7F, 0.7F})
        shot.list.rect({foot.x + side * half - thick / 2, foot.y, thick, placement.stilts * scale}, steel);
}

template <typename Project>
void paintMesh(gfx::DrawList& list, const themes::ArtMesh& mesh, const Tint& tint, Project project) {
    if (mesh.indices.empty()) return;
    const std::uint32_t hazeWeight = gfx::weightOf(tint.hazeShare);
    const std::uint32_t opacity = gfx::weightOf(tint.opacity);
    gfx::Vertex* next = list.appendMesh(mesh.vertices.size(), mesh.indices).data();
    for (const themes::ArtVertex& vertex : mesh.vertices) {
        const gfx::Color own = tint.gain > 1 ? brightened(vertex.color, tint.gain) : vertex.color;
        gfx::Color color = mixByWeight(own, tint.haze, hazeWeight);
        color.a = static_cast<std::uint8_t>(own.a * opacity >> 8U);
        const gfx::Point point = project(vertex);
        *next++ = {{point.x, std::min(point.y, tint.floor)}, color};
    }
}

template <typename Project>
void paintInDetail(gfx::DrawList& list, const themes::Artwork& artwork, float pixelsPerMetre, const Tint& tint,
                   Project project) {
    constexpr float kDissolve = 1.1F;
    const themes::ArtMesh& coarse = artwork.meshFor(pixelsPerMetre / kDissolve);
    const themes::ArtMesh& fine = artwork.meshFor(pixelsPerMetre * tint.detail);
    if (!tint.dissolves || &coarse == &fine || artwork.top * pixelsPerMetre < kSmallestDissolved)
        return paintMesh(list, fine, tint, project);
    const float share =
        road::ramp(pixelsPerMetre / themes::kDetailLevels[&coarse - artwork.meshes.data()], 1.0F, kDissolve);
    Tint part = tint;
    part.opacity = tint.opacity * road::ramp(share, 1.0F, 0.5F);
    paintMesh(list, coarse, part, project);
    part.opacity = tint.opacity * road::ramp(share, 0.0F, 0.5F);
    paintMesh(list, fine, part, project);
}

/// Seen from behind a picture is flipped, unless it has lettering.
float widthSeen(const Shot& shot, const Placement& placement) {
    return placement.artwork->mirrors ? placement.width * static_cast<float>(shot.view.camera().facing)
                                      : placement.width;
}

/// It moves with the land, where the view reshapes that.
double riseSeen(const Shot& shot, const Placement& placement, double depth) {
    const road::Camera& camera = shot.view.camera();
    const road::Slice& slice = shot.view.sliceAt(camera.distance() + camera.facing * depth);
    return shot.landView.heightSeen(shot.indexOf(slice), depth,
                                    std::abs(placement.offset) - static_cast<float>(slice.far.halfWidth),
                                    placement.rise);
}

ScreenBox boxOf(const Shot& shot, const Placement& placement, double distance) {
    const themes::Artwork& artwork = *placement.artwork;
    const road::Camera& camera = shot.view.camera();
    const double depth = camera.depthOf(distance);
    const auto [left, right] =
        std::minmax({artwork.left * widthSeen(shot, placement), artwork.right * widthSeen(shot, placement)});
    ScreenBox box{1e9F, -1e9F, 1e9F, -1e9F, depth};
    for (const double face : {depth, depth + artwork.depth * placement.height}) {
        const road::Projected at = shot.view.project(camera.distance() + camera.facing * std::max(face, kNearest));
        const gfx::Point foot = pointAt(at, placement.offset, riseSeen(shot, placement, depth));
        const auto scale = static_cast<float>(at.scale);
        box = {std::min(box.left, foot.x + left * scale), std::max(box.right, foot.x + right * scale),
               std::min(box.top, foot.y - artwork.top * placement.height * scale), std::max(box.bottom, foot.y), depth};
        if (artwork.depth == 0) break;
    }
    return box;
}

/// 0 to 1: how far something that stands before the followed car has to give way to it.
float inTheWay(const Placement& placement, const ScreenBox& box, const ScreenBox& car) {
    constexpr float kTallestSolid = 5;
    // A tree's outer parts are thin, or high above the car. A sign or a bush fills its box.
    const bool solid = placement.marksRoad || placement.artwork->top * placement.height < kTallestSolid;
    const float margin = solid ? 0 : 0.22F * (box.right - box.left);
    const float overlap =
        std::min({box.right - margin - car.left, car.right - box.left - margin, car.bottom - box.top}) /
        (car.right - car.left);
    return road::ramp(overlap, 0.0F, 0.25F) * static_cast<float>(road::ramp(box.depth, car.depth + 1, car.depth - 1));
}

/// Each corner gets its own perspective. The picture leans with the road, along the chord from its front to its back.
void paintDeep(const Shot& shot, const Placement& placement, double distance, const Tint& tint) {
    const road::Camera& camera = shot.view.camera();
    const double length = placement.artwork->depth * placement.height;
    const auto fromCamera = [&](double at) {
        const double lift = -shot.road().bankAt(at) * std::clamp<double>(placement.offset, -shot.road().widthAt(at) / 2,
                                                                         shot.road().widthAt(at) / 2);
        return gfx::Point{
            static_cast<float>(camera.facing * (shot.view.curves().shiftAt(at) + placement.offset - camera.offset)),
            static_cast<float>(camera.height - shot.road().heightAt(at) - lift -
                               riseSeen(shot, placement, camera.depthOf(distance)))};
    };
    const gfx::Point front = fromCamera(distance);
    const gfx::Point lean = (fromCamera(distance + camera.facing * length) - front) * static_cast<float>(1 / length);
    const float width = widthSeen(shot, placement);
    const gfx::Point centre{static_cast<float>(camera.centre.x), static_cast<float>(camera.centre.y)};
    const auto depth = static_cast<float>(camera.depthOf(distance));
    const auto focalLength = static_cast<float>(camera.focalLength);
    const auto nearest = static_cast<float>(kNearest);

    const float detail = focalLength * placement.height / std::max(depth, nearest);
    paintInDetail(shot.list, *placement.artwork, detail, tint, [&](const themes::ArtVertex& vertex) {
        const float z = std::max(depth + vertex.z * placement.height, nearest);
        const gfx::Point own{vertex.x * width, -vertex.y * placement.height};
        return centre + (front + lean * (z - depth) + own) * (focalLength / z);
    });
}

}  // namespace

void paintFlat(gfx::DrawList& list, const themes::Artwork& artwork, gfx::Point origin, gfx::Point scale,
               const Tint& tint) {
    if (artwork.sprite) {
        // Multiplying can't add haze, so a distant sprite lets the hazy background through instead.
        const gfx::Color color = faded(mix(gfx::kWhite, tint.haze, tint.hazeShare), tint.opacity - tint.hazeShare / 2);
        list.picture(artwork.sprite,
                     {origin.x + artwork.left * scale.x, origin.y - artwork.top * scale.y,
                      (artwork.right - artwork.left) * scale.x, artwork.top * scale.y},
                     {0, 0, static_cast<float>(artwork.sprite->width), static_cast<float>(artwork.sprite->height)},
                     color);
        return;
    }
    paintInDetail(list, artwork, scale.y, tint, [=](const themes::ArtVertex& vertex) {
        return gfx::Point{origin.x + vertex.x * scale.x, origin.y - vertex.y * scale.y};
    });
}

void paintTurned(gfx::DrawList& list, const themes::Artwork& artwork, gfx::Point origin, gfx::Point right,
                 const Tint& tint) {
    const float scale = std::hypot(right.x, right.y);
    if (artwork.sprite) return paintFlat(list, artwork, origin, {scale, scale}, tint);
    const float middle = artwork.top / 2;
    paintMesh(list, artwork.meshFor(scale), tint, [=](const themes::ArtVertex& vertex) {
        return origin + gfx::Point{0, -middle * scale} + right * vertex.x +
               gfx::Point{right.y, -right.x} * (vertex.y - middle);
    });
}

double nearFaceOf(const Shot& shot, const Placement& placement, double lap) {
    return lap + placement.distance + (shot.view.camera().facing < 0 ? placement.artwork->depth * placement.height : 0);
}

void paintPlacement(const Shot& shot, const Placement& placement, double distance, double groundDepth,
                    const std::optional<ScreenBox>& keepClear) {
    const double depth = shot.view.camera().depthOf(distance);
    Tint tint = tintFor(shot, placement, std::max(depth, 0.0));
    const bool mayHide = keepClear && depth < keepClear->depth + 1 && placement.offset != 0;
    const road::Slice& slice = shot.view.sliceAt(distance);
    // Ground that was painted early for a building can no longer cover what stands behind it.
    const bool late = groundDepth < slice.near.depth - 2;
    if (mayHide || late) {
        const ScreenBox box = boxOf(shot, placement, distance);
        if (mayHide && placement.artwork->depth == 0) tint.opacity *= 1 - 0.85F * inTheWay(placement, box, *keepClear);
        const float middle = (box.left + box.right) / 2;
        if (late && placement.artwork->depth == 0)
            tint.floor = shot.landView.clearAbove(shot.indexOf(slice), middle, middle) + 1;
    }
    if (tint.opacity == 0) return;
    if (depth > kNearest) {
        const road::Projected base = shot.view.project(distance);
        const gfx::Point foot = pointAt(base, placement.offset, riseSeen(shot, placement, depth));
        if (placement.stilts > 0) {
            paintStilts(shot, placement, foot, static_cast<float>(base.scale), tint);
        } else if (foot.y <= tint.floor) {
            paintShadow(shot, placement, base, (1 - tint.hazeShare) * tint.opacity);
        }
        if (placement.artwork->depth == 0) {
            const std::size_t first = shot.list.vertices().size();
            paintFlat(shot.list, *placement.artwork, foot,
                      gfx::Point{widthSeen(shot, placement), placement.height} * static_cast<float>(base.scale), tint);
            // What spans the road leans with it, so that both its feet are on the ground.
            if (placement.offset == 0)
                shot.list.shear(first, foot.x, static_cast<float>(base.bank * shot.view.camera().facing));
        }
    }
    if (placement.artwork->depth > 0) paintDeep(shot, placement, distance, tint);
}

bool inView(const Shot& shot, const Placement& placement, double distance) {
    const themes::Artwork& artwork = *placement.artwork;
    const road::Camera& camera = shot.view.camera();
    const double depth = camera.depthOf(distance);
    if (depth + artwork.depth * placement.height <= kNearest || depth > camera.reach) return false;
    if (std::max<double>(artwork.top * placement.height, artwork.depth * 0.1) * camera.focalLength <
        kSmallestVisible * depth)
        return false;
    const ScreenBox box = boxOf(shot, placement, distance);
    return !shot.hides(shot.view.sliceAt(distance), box.left, box.right, box.top);
}

}  // namespace hairpin::world
