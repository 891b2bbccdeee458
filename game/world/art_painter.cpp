#include "game/world/art_painter.hpp"

namespace hairpin::world {
namespace {

constexpr double kNearest = road::RoadView::kNearPlane;
/// Scenery fades in over the last part of the camera's reach.
constexpr double kFadeInFrom = 0.82;
constexpr double kSmallestVisible = 2.5;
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
    Tint tint{shot.air().sky.haze, shot.air().hazeAt(depth),
              static_cast<float>(road::ramp(depth, reach, kFadeInFrom * reach))};
    if (shot.air().dark) {
        const double aside = std::abs(placement.offset - shot.view.camera().offset);
        tint.gain += static_cast<float>(1.4 * road::ramp(depth, kHeadlightReach, 20.0) * road::ramp(aside, 22.0, 6.0));
    }
    return tint;
}

void paintShadow(const Shot& shot, const Placement& placement, const road::Projected& base, float opacity) {
    const double radius = placement.artwork->shadow * placement.height * base.scale;
    const double squash = (base.screen.y - shot.view.project(base.distance + 1).screen.y) / base.scale;
    if (radius * squash < 0.8) return;
    shot.list.ellipse(pointAt(base, placement.offset),
                      {static_cast<float>(radius), static_cast<float>(radius * squash)}, faded(kShadow, opacity),
                      faded(kShadow, 0.55F * opacity));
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
        *next++ = {project(vertex), color};
    }
}

/// Each corner gets its own perspective. The picture leans with the road, along the chord from its front to its back.
void paintDeep(const Shot& shot, const Placement& placement, double distance, const Tint& tint) {
    const road::Camera& camera = shot.view.camera();
    const double length = placement.artwork->depth * placement.height;
    const auto fromCamera = [&](double at) {
        return gfx::Point{static_cast<float>(shot.view.curves().shiftAt(at) + placement.offset - camera.offset),
                          static_cast<float>(camera.height - shot.road().heightAt(at))};
    };
    const gfx::Point front = fromCamera(distance);
    const gfx::Point lean = (fromCamera(distance + length) - front) * static_cast<float>(1 / length);
    const gfx::Point centre{static_cast<float>(camera.centre.x), static_cast<float>(camera.centre.y)};
    const auto depth = static_cast<float>(distance - camera.distance());
    const auto focalLength = static_cast<float>(camera.focalLength);
    const auto nearest = static_cast<float>(kNearest);

    const float detail = focalLength * placement.height / std::max(depth, nearest);
    paintMesh(shot.list, placement.artwork->meshFor(detail), tint, [&](const themes::ArtVertex& vertex) {
        const float z = std::max(depth + vertex.z * placement.height, nearest);
        const gfx::Point own{vertex.x * placement.width, -vertex.y * placement.height};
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
    paintMesh(list, artwork.meshFor(scale.y), tint, [=](const themes::ArtVertex& vertex) {
        return gfx::Point{origin.x + vertex.x * scale.x, origin.y - vertex.y * scale.y};
    });
}

void paintPlacement(const Shot& shot, const Placement& placement, double distance) {
    const double depth = distance - shot.view.camera().distance();
    const Tint tint = tintFor(shot, placement, std::max(depth, 0.0));
    if (depth > kNearest) {
        const road::Projected base = shot.view.project(distance);
        paintShadow(shot, placement, base, 1 - tint.hazeShare);
        if (placement.artwork->depth == 0) {
            const gfx::Point scale = gfx::Point{placement.width, placement.height} * static_cast<float>(base.scale);
            paintFlat(shot.list, *placement.artwork, pointAt(base, placement.offset), scale, tint);
        }
    }
    if (placement.artwork->depth > 0) paintDeep(shot, placement, distance, tint);
}

bool inView(const Shot& shot, const Placement& placement, double distance) {
    const themes::Artwork& artwork = *placement.artwork;
    const double nearest = shot.view.camera().distance() + kNearest;
    const double back = distance + artwork.depth * placement.height;
    if (back <= nearest) return false;
    const road::Projected front = shot.view.project(std::max(distance, nearest));
    const double top = artwork.top * placement.height;
    const double size = std::max<double>(top, artwork.depth * 0.1);
    if (size * front.scale < kSmallestVisible || shot.view.hidden(front, size)) return false;

    const road::Projected rear = artwork.depth > 0 ? shot.view.project(back) : front;
    const auto [left, right] = std::minmax({artwork.left * placement.width, artwork.right * placement.width});
    const auto screenX = [&](const road::Projected& at, float x) { return pointAt(at, placement.offset + x).x; };
    return std::max(screenX(front, right), screenX(rear, right)) > shot.viewport.left &&
           std::min(screenX(front, left), screenX(rear, left)) < shot.viewport.right();
}

}  // namespace hairpin::world
