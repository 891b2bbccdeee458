#include "game/world/item_painter.hpp"

#include <array>
#include <numbers>

#include "road/build/items.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using gfx::Point;
using road::ItemKind;

constexpr double kFullTurn = 2 * std::numbers::pi;
/// At full speed an item is a second away while it is still a few pixels wide. So a token grows with distance, by its
/// own size in so many metres, and anything else has a badge over it.
constexpr double kGrowthMetres = 70;
constexpr double kFullyGrownAt = 140;

/// Items keep their colours in every theme and by night, so that they are known at a glance.
Color itemColor(const Shot& shot, Color color, double depth) {
    const auto nearEnough = static_cast<float>(road::ramp(depth, kItemsVisibleTo, 0.8 * kItemsVisibleTo));
    return faded(veiled(color, shot.air().sky.haze, 0.5F * shot.air().hazeAt(depth)),
                 nearEnough * shot.presence(depth));
}

/// A place on an item: -1 to 1 along it and across it, and metres up.
struct ItemSpot {
    double along = 0;
    double across = 0;
    double up = 0;
};

class ItemBrush {
public:
    ItemBrush(const Shot& shot, const road::Item& item, double distance)
        : shot_(shot), item_(item), distance_(distance), depth_(shot.view.camera().depthOf(distance)) {}

    Color shown(Color color) const { return itemColor(shot_, color, depth_); }
    Point at(ItemSpot spot) const {
        const road::Camera& camera = shot_.view.camera();
        const double depth =
            std::max(camera.depthOf(distance_ + spot.along * item_.halfLength), road::RoadView::kNearPlane);
        return pointAt(shot_.view.project(camera.distance() + camera.facing * depth),
                       item_.offset + spot.across * item_.halfWidth, spot.up);
    }
    template <typename SpotAt>
    void polygon(std::size_t corners, Color color, SpotAt spotAt) const {
        const std::span<gfx::Vertex> vertices = shot_.list.appendPolygon(corners);
        for (std::size_t i = 0; i < corners; ++i) vertices[i] = {at(spotAt(i)), shown(color)};
    }
    void polygon(std::initializer_list<ItemSpot> spots, Color color) const {
        polygon(spots.size(), color, [spots](std::size_t i) { return spots.begin()[i]; });
    }
    /// An arrowhead that points on, on a surface that rises by `rise` metres over the item's length.
    void chevron(double tail, double length, double middle, double half, double rise, Color color) const {
        const auto spot = [&](double along, double across) {
            return ItemSpot{along, middle + across, rise * (along + 1) / 2};
        };
        for (const double side : {-half, half})
            polygon(
                {spot(tail, side), spot(tail + length / 2, side), spot(tail + length, 0), spot(tail + length / 2, 0)},
                color);
    }
    /// A rounded, uneven patch, as a share of the item's size.
    void blot(ItemSpot middle, double size, Color color) const {
        constexpr std::size_t kCorners = 14;
        polygon(kCorners, color, [&](std::size_t i) {
            const double angle = kFullTurn * static_cast<double>(i) / kCorners;
            const double reach = size * (0.93 + 0.09 * std::sin(3 * angle + item_.distance));
            return ItemSpot{middle.along + reach * std::cos(angle), middle.across + reach * std::sin(angle)};
        });
    }

private:
    const Shot& shot_;
    const road::Item& item_;
    double distance_;
    double depth_;
};

void paintRamp(const Shot& shot, const ItemBrush& brush, const road::Item& item) {
    constexpr double kTop = road::kRampHeight;
    constexpr Color kDeck = gfx::rgb(0xffc41f);
    constexpr Color kFrame = gfx::rgb(0x23263a);
    const bool fromBehind = shot.view.camera().facing < 0;
    for (const double side : {-1, 1}) brush.polygon({{-1, side}, {1, side}, {1, side, kTop}}, shaded(kDeck, -0.45F));
    brush.polygon({{-1, -1}, {-1, 1}, {1, 1, kTop}, {1, -1, kTop}}, kDeck);
    const int columns = std::max(1, static_cast<int>(item.halfWidth / 2.5));
    for (int column = 0; column < columns; ++column) {
        for (const double tail : {-0.95, -0.35, 0.25})
            brush.chevron(tail, 0.55, (2.0 * column + 1) / columns - 1, 0.8 / columns, kTop, kFrame);
    }
    brush.polygon({{0.86, -1, 0.93 * kTop}, {0.86, 1, 0.93 * kTop}, {1, 1, kTop}, {1, -1, kTop}}, gfx::kWhite);
    const int stripes = fromBehind ? 2 * static_cast<int>(item.halfWidth) + 1 : 0;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double from = 2.0 * stripe / stripes - 1;
        const double to = from + 2.0 / stripes;
        brush.polygon({{1, from}, {1, to}, {1, to, kTop}, {1, from, kTop}},
                      stripe % 2 == 0 ? shaded(kDeck, -0.2F) : kFrame);
    }
}

void paintBoostPad(const Shot& shot, const ItemBrush& brush) {
    constexpr Color kGlow = gfx::rgb(0x35e0ff);
    constexpr int kArrows = 3;
    brush.polygon({{-1.08, -1.08}, {-1.08, 1.08}, {1.08, 1.08}, {1.08, -1.08}}, kGlow);
    brush.polygon({{-1, -0.94}, {-1, 0.94}, {1, 0.94}, {1, -0.94}}, gfx::rgb(0x1238b8));
    for (int arrow = 0; arrow < kArrows; ++arrow) {
        const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(kFullTurn * (1.5 * shot.seconds - arrow / 3.0)));
        brush.chevron(-0.95 + 0.58 * arrow, 0.74, 0, 0.82, 0, mix(kGlow, gfx::kWhite, pulse));
    }
    for (const double side : {-1.08, 1.08}) {
        const Color foot = brush.shown(faded(kGlow, 0.7F));
        shot.list.quad(brush.at({-1, side}), brush.at({1, side}), brush.at({1, side, 1}), brush.at({-1, side, 1}), foot,
                       faded(foot, 0));
    }
}

void paintOil(const ItemBrush& brush) {
    brush.blot({}, 1.1, gfx::rgb(0x8f6ad8));
    brush.blot({0.02, 0}, 1.02, gfx::rgb(0x0a0810));
    brush.blot({0.15, -0.2}, 0.5, gfx::rgb(0x5a2f8c));
    brush.blot({0.18, -0.17}, 0.4, gfx::rgb(0x1f8f8a));
    brush.blot({0.2, -0.14}, 0.3, gfx::rgb(0x120e1c));
    brush.blot({-0.45, 0.4}, 0.16, gfx::rgb(0xb9a8e8));
}

void paintPuddle(const Shot& shot, const ItemBrush& brush) {
    const Color water = mix(shot.air().sky.gradient.back(), gfx::rgb(0x58a8e0), 0.55F);
    brush.blot({}, 1.14, faded(gfx::kBlack, 0.35F));
    brush.blot({}, 1, water);
    brush.blot({0.25, 0.1}, 0.62, shaded(water, 0.25F));
    for (const double along : {-0.5, 0.05, 0.5}) {
        const double sway = 0.5 * along + 0.1 * std::sin(2 * shot.seconds + 9 * along);
        brush.polygon({{along, sway - 0.25}, {along + 0.05, sway}, {along, sway + 0.25}, {along - 0.05, sway}},
                      shaded(water, 0.75F));
    }
}

void paintBadge(const Shot& shot, const road::Item& item, const road::Projected& at) {
    constexpr Color kDark = gfx::rgb(0x10132b);
    const auto opacity = static_cast<float>(road::ramp(at.depth, 16.0, 30.0) * road::ramp(at.depth, 210.0, 170.0));
    if (opacity == 0 || shot.view.camera().facing < 0 || shot.view.hidden(at, 1)) return;
    const auto size = static_cast<float>(0.55 * at.scale + 0.011 * shot.unit);
    const Point centre = pointAt(at, item.offset, item.kind == ItemKind::Ramp ? 1.8 : 0.9) - Point{0, 1.5F * size};
    const auto shown = [&](Color color) { return faded(color, opacity * shot.presence(at.depth)); };
    const auto shape = [&](Point a, Point b, Point c, Point d, Color color) {
        shot.list.quad(centre + a * size, centre + b * size, centre + c * size, centre + d * size, shown(color));
    };
    const bool hazard = item.kind != ItemKind::Ramp && item.kind != ItemKind::BoostPad;
    const Color fill = gfx::rgb(hazard ? 0xff3b30 : item.kind == ItemKind::Ramp ? 0xffc41f : 0x35e0ff);
    for (const auto& [reach, color] : {std::pair(1.2F, hazard ? gfx::kWhite : kDark), std::pair(1.0F, fill)}) {
        if (hazard) {
            shape({0, -1.25F * reach}, {1.25F * reach, 0}, {0, 1.25F * reach}, {-1.25F * reach, 0}, color);
        } else {
            shot.list.ellipse(centre, Point{size, size} * reach, shown(color), shown(color));
        }
    }
    if (hazard) {
        shape({-0.19F, -0.72F}, {0.19F, -0.72F}, {0.12F, 0.22F}, {-0.12F, 0.22F}, gfx::kWhite);
        shape({-0.15F, 0.38F}, {0.15F, 0.38F}, {0.15F, 0.68F}, {-0.15F, 0.68F}, gfx::kWhite);
    } else if (item.kind == ItemKind::Ramp) {
        shape({-0.72F, 0.42F}, {0.58F, -0.55F}, {0.58F, 0.42F}, {0, 0.42F}, kDark);
    } else {
        for (const float top : {-0.72F, -0.1F})
            shape({0, top}, {0.62F, top + 0.7F}, {0, top + 0.42F}, {-0.62F, top + 0.7F}, kDark);
    }
}

void paintToken(const Shot& shot, const road::Item& item, const road::Projected& at) {
    constexpr float kRadius = 0.55F;
    constexpr Color kGold = gfx::rgb(0xffcf24);
    const double phase = 4 * shot.seconds + 0.05 * item.distance;
    const double growth = 1 + std::min(at.depth, kFullyGrownAt) / kGrowthMetres;
    const auto scale = static_cast<float>(at.scale * growth);
    const Point centre = pointAt(at, item.offset, 0.3 + 0.6 * growth + 0.1 * std::sin(phase));
    const Point radii = Point{static_cast<float>(0.35 + 0.65 * std::abs(std::cos(phase))), 1} * (kRadius * scale);
    // One that was missed would fill the screen as it passes the lens.
    const auto opacity = static_cast<float>(road::ramp(at.depth, 3.0, 6.5));
    const auto disc = [&](Point middle, Point size, Color color) {
        const Color shown = itemColor(shot, faded(color, opacity), at.depth);
        shot.list.ellipse(middle, size, shown, shown);
    };
    disc(pointAt(at, item.offset), {radii.x, 0.1F * scale}, faded(gfx::kBlack, 0.3F));
    disc(centre, radii, shaded(kGold, -0.45F));
    disc(centre, radii * 0.84F, kGold);
    const Point size = radii * 0.56F;
    shot.list.quad(centre - Point{0, size.y}, centre + Point{0.6F * size.x, 0}, centre + Point{0, size.y},
                   centre - Point{0.6F * size.x, 0}, itemColor(shot, faded(gfx::rgb(0xfffbe0), opacity), at.depth));
}

}  // namespace

void paintCone(const Shot& shot, Point foot, float scale, float turn, double depth) {
    constexpr Color kOrange = gfx::rgb(0xff5f14);
    const Point right = Point{std::cos(turn), std::sin(turn)} * scale;
    const Point up{right.y, -right.x};
    const auto band = [&](float low, float lowHalf, float high, float highHalf, Color color) {
        shot.list.quad(foot + up * low - right * lowHalf, foot + up * low + right * lowHalf,
                       foot + up * high + right * highHalf, foot + up * high - right * highHalf,
                       itemColor(shot, color, depth));
    };
    band(0, 0.36F, 0.09F, 0.36F, shaded(kOrange, -0.4F));
    band(0.09F, 0.27F, 0.95F, 0.05F, kOrange);
    band(0.42F, 0.186F, 0.64F, 0.13F, gfx::kWhite);
}

void paintItem(const Shot& shot, const road::Item& item, double distance) {
    const ItemBrush brush(shot, item, distance);
    const road::Camera& camera = shot.view.camera();
    const road::Projected at = shot.view.project(
        camera.distance() + camera.facing * std::max(camera.depthOf(distance), road::RoadView::kNearPlane));
    switch (item.kind) {
        case ItemKind::Ramp: paintRamp(shot, brush, item); break;
        case ItemKind::BoostPad: paintBoostPad(shot, brush); break;
        case ItemKind::Oil: paintOil(brush); break;
        case ItemKind::Puddle: paintPuddle(shot, brush); break;
        case ItemKind::Cones:
            forEachCone(item, [&](double offset) {
                paintCone(shot, pointAt(at, offset), static_cast<float>(at.scale), 0, at.depth);
            });
            break;
        case ItemKind::Token: return paintToken(shot, item, at);
    }
    paintBadge(shot, item, at);
}

}  // namespace hairpin::world
