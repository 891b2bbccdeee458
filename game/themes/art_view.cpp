#include "game/themes/art_view.hpp"

#include <algorithm>

#include "game/themes/plane_geometry.hpp"

namespace hairpin::themes {
namespace {

constexpr float kEyeHeight = 3;
constexpr float kEyeToLeftEdge = 14;
constexpr float kNearestPortrait = 34;

}  // namespace

ArtView portraitOf(const Artwork& artwork) {
    return {.distance = std::max(kNearestPortrait, artwork.depth)};
}

void paintArtView(gfx::DrawList& list, const Artwork& artwork, ArtView view, gfx::Rect area) {
    const auto project = [&](const ArtVertex& vertex) {
        const float nearness = view.distance / std::max(view.distance + vertex.z, 1.0F);
        return Vec2{(vertex.x - artwork.left + kEyeToLeftEdge) * nearness,
                    (vertex.y - kEyeHeight) * nearness + kEyeHeight};
    };
    Contour extent;
    if (artwork.sprite) extent = {project({artwork.left, 0}), project({artwork.right, artwork.top})};
    for (const ArtVertex& vertex : artwork.meshes.back().vertices) extent.push_back(project(vertex));
    if (extent.empty()) return;
    const Box box = boundsOf(extent);
    const Vec2 size = box.high - box.low;
    if (size.x <= 0 || size.y <= 0) return;
    const double scale = std::min<double>({view.mostScale, area.width / size.x, area.height / size.y});
    const auto inArea = [&](Vec2 point) {
        return gfx::Point{area.centre().x + static_cast<float>((point.x - box.low.x - size.x / 2) * scale),
                          area.bottom() - static_cast<float>((point.y - box.low.y) * scale)};
    };
    if (const gfx::TextureHandle& sprite = artwork.sprite) {
        const gfx::Point low = inArea(box.low);
        const gfx::Point high = inArea(box.high);
        list.picture(sprite, {low.x, high.y, high.x - low.x, low.y - high.y},
                     {0, 0, static_cast<float>(sprite->width), static_cast<float>(sprite->height)}, gfx::kWhite);
        return;
    }
    const ArtMesh& mesh = artwork.meshes[view.level];
    auto out = list.appendMesh(mesh.vertices.size(), mesh.indices).begin();
    for (const ArtVertex& vertex : mesh.vertices) *out++ = {inArea(project(vertex)), vertex.color};
}

}  // namespace hairpin::themes
