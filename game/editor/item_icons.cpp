#include "game/editor/item_icons.hpp"

#include <cmath>
#include <numbers>

namespace hairpin::editor {
namespace {

using gfx::Point;
using gfx::rgb;

/// Ten units square, with y upwards from its foot.
class Icon {
public:
    void polygon(const std::vector<Point>& convex, gfx::Color color) {
        const auto first = static_cast<std::uint16_t>(mesh_.vertices.size());
        for (const Point corner : convex) mesh_.vertices.push_back({corner.x, corner.y, 0, color});
        for (std::size_t i = 2; i < convex.size(); ++i)
            mesh_.indices.insert(mesh_.indices.end(), {first, static_cast<std::uint16_t>(first + i - 1),
                                                       static_cast<std::uint16_t>(first + i)});
    }
    void box(Point low, Point high, gfx::Color color) { polygon({low, {high.x, low.y}, high, {low.x, high.y}}, color); }
    void oval(Point centre, Point radii, gfx::Color color) {
        constexpr int kSides = 24;
        std::vector<Point> corners;
        for (int side = 0; side < kSides; ++side) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / kSides;
            corners.push_back({centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)});
        }
        polygon(corners, color);
    }
    void chevron(float y, gfx::Color color) {
        for (const float side : {-3.0F, 3.0F})
            polygon({{side, y}, {0, y + 1.6F}, {0, y + 2.9F}, {side, y + 1.3F}}, color);
    }
    themes::Artwork artwork() const {
        themes::Artwork art{.left = -5, .right = 5, .top = 10};
        art.meshes.fill(mesh_);
        return art;
    }

private:
    themes::ArtMesh mesh_;
};

}  // namespace

themes::Artwork iconOf(road::ItemKind kind) {
    Icon icon;
    switch (kind) {
        case road::ItemKind::Ramp:
            icon.polygon({{-5, 2}, {4.5F, 2}, {4.5F, 7.5F}}, rgb(0xffc933));
            icon.polygon({{-5, 2}, {-3.4F, 2}, {4.5F, 6.4F}, {4.5F, 7.5F}}, rgb(0xe8524a));
            break;
        case road::ItemKind::BoostPad:
            icon.box({-4, 1}, {4, 9}, rgb(0x14408a));
            for (const float y : {1.8F, 5.0F}) icon.chevron(y, rgb(0x5cf0ff));
            break;
        case road::ItemKind::Oil:
            icon.oval({0, 5}, {4.8F, 2.8F}, rgb(0x050508));
            icon.oval({-1, 5.5F}, {2.2F, 0.9F}, rgb(0x7a4fc0));
            break;
        case road::ItemKind::Puddle:
            icon.oval({0, 5}, {4.8F, 2.8F}, rgb(0x3f8fe0));
            icon.oval({-1, 5.5F}, {2.2F, 0.7F}, rgb(0xc8f4ff));
            break;
        case road::ItemKind::Cones:
            icon.polygon({{-2.6F, 1.8F}, {2.6F, 1.8F}, {0.5F, 9}, {-0.5F, 9}}, rgb(0xff7a1f));
            icon.polygon({{-1.8F, 4.6F}, {1.8F, 4.6F}, {1.3F, 6.2F}, {-1.3F, 6.2F}}, gfx::kWhite);
            icon.box({-3.6F, 1}, {3.6F, 1.8F}, rgb(0xff7a1f));
            break;
        case road::ItemKind::Token:
            icon.oval({0, 5}, {3.8F, 3.8F}, rgb(0xe09a10));
            icon.oval({0, 5}, {2.8F, 2.8F}, rgb(0xffe04d));
            break;
    }
    return icon.artwork();
}

themes::Artwork buildingIcon() {
    Icon icon;
    icon.box({-3.6F, 0}, {3.6F, 9.4F}, rgb(0xe6dccb));
    for (const float x : {-2.8F, -0.7F, 1.4F}) {
        for (const float y : {1.2F, 4.0F, 6.8F}) icon.box({x, y}, {x + 1.4F, y + 1.6F}, rgb(0x2b4a8c));
    }
    return icon.artwork();
}

}  // namespace hairpin::editor
