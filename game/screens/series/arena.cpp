#include "game/screens/series/arena.hpp"

#include <cmath>

#include "game/ui/celebration.hpp"
#include "game/world/car_painter.hpp"
#include "road/math/random.hpp"

namespace hairpin::screens {
namespace {

constexpr float kArenaFocalLength = 760;
constexpr float kArenaCameraHeight = 4.3F;
constexpr int kArenaDepth = 30;  ///< to the barrier in front of the stand
constexpr gfx::Color kArenaHaze = gfx::rgb(0x3b2a7a);

}  // namespace

float Arena::horizon() const {
    return canvas_.height() / 2 - 30;
}

gfx::Point Arena::at(float x, float y, float z) const {
    return gfx::Point{middle_, horizon()} + gfx::Point{x, kArenaCameraHeight - y} * (kArenaFocalLength / z);
}

void Arena::drawQuad(std::array<gfx::Point, 4> corners, gfx::Color first, gfx::Color last) const {
    for (gfx::Point& corner : corners) corner = canvas_.toPixels(corner);
    canvas_.list().quad(corners[0], corners[1], corners[2], corners[3], first, last);
}

void Arena::drawSearchlights() const {
    constexpr int kBeams = 6;
    for (int beam = 0; beam < kBeams; ++beam) {
        const auto index = static_cast<float>(beam);
        const gfx::Point lamp{canvas_.width() * (index + 0.5F) / kBeams, horizon() + 40};
        const float angle = 0.5F * static_cast<float>(std::sin(0.6 * seconds_ + 2.1 * beam));
        const gfx::Color color = beam % 2 == 0 ? ui::kCool : gfx::rgb(0xffe9a8);
        drawQuad({lamp, lamp, lamp + ui::bearing(angle - 0.09F) * 520, lamp + ui::bearing(angle + 0.09F) * 520},
                 faded(color, 0.5F), faded(color, 0));
    }
}

void Arena::drawCrowd(bool cheering) const {
    constexpr int kTiers = 6;
    constexpr float kSeat = 15;
    constexpr float kBarrier = 24;
    constexpr std::array kSkins{gfx::rgb(0xf2c9a0), gfx::rgb(0xc68a5a), gfx::rgb(0x7d4f32)};
    const float foot = at(0, 0, kArenaDepth).y - kBarrier;
    const auto seats = static_cast<int>(canvas_.width() / kSeat) + 1;
    road::Random random(1);
    for (int tier = kTiers - 1; tier >= 0; --tier) {
        const float bench = foot - kSeat * static_cast<float>(tier);
        const float distance = (cheering ? 0.4F : 0.68F) + 0.06F * static_cast<float>(tier);
        canvas_.rect({0, bench - kSeat, canvas_.width(), kSeat + 1}, gfx::rgb(0x1d1748));
        for (int seat = 0; seat < seats; ++seat) {
            const gfx::Color shirt = mix(ui::partyColor(random.next()), kArenaHaze, distance);
            const gfx::Color skin = mix(kSkins[random.below(kSkins.size())], kArenaHaze, distance);
            const double phase = random.between(0, 7);
            const float hop = cheering ? 4 * static_cast<float>(std::abs(std::sin(4 * seconds_ + phase))) : 0;
            const float x = kSeat * static_cast<float>(seat) + static_cast<float>(phase);
            canvas_.rect({x - 5, bench - 11 - hop, 10, 11 + hop}, shirt);
            canvas_.list().ellipse(canvas_.toPixels({x, bench - 14 - hop}), gfx::Point{3.6F, 4} * canvas_.scale(), skin,
                                   skin);
        }
    }
    for (int board = 0; board * 4 < seats; ++board) {
        const gfx::Color color = mix(board % 2 == 0 ? ui::kHot : gfx::kWhite, kArenaHaze, 0.35F);
        canvas_.rect({4 * kSeat * static_cast<float>(board), foot, 4 * kSeat, kBarrier}, color, shaded(color, -0.3F));
    }
}

void Arena::drawFloor() const {
    constexpr int kNearest = 4;
    constexpr int kTile = 2;
    const float top = at(0, 0, kArenaDepth).y;
    canvas_.rect({0, top, canvas_.width(), canvas_.height() - top}, gfx::rgb(0x2a2160), ui::kInk);
    for (int far = kArenaDepth; far > kNearest; far -= kTile) {
        const auto z = static_cast<float>(far);
        const int reach = static_cast<int>(canvas_.width() * z / kArenaFocalLength / kTile) + 1;
        for (int tile = -reach; tile < reach; ++tile) {
            if ((tile + far / kTile) % 2 == 0) continue;
            const auto x = static_cast<float>(tile * kTile);
            const gfx::Color color = faded(gfx::kWhite, 0.08F);
            drawQuad({at(x, 0, z), at(x + kTile, 0, z), at(x + kTile, 0, z - kTile), at(x, 0, z - kTile)}, color,
                     color);
        }
    }
    canvas_.list().ellipse(canvas_.toPixels(at(0, 0, 12)), gfx::Point{620, 130} * canvas_.scale(),
                           faded(ui::kCool, 0.4F), faded(ui::kCool, 0));
}

void Arena::drawSetting(bool festive, bool flashes) const {
    const float skyline = at(0, 0, kArenaDepth).y;
    canvas_.rect({0, 0, canvas_.width(), skyline}, gfx::rgb(0x0b0c33), gfx::rgb(festive ? 0xb03a9c : 0x44458c));
    if (festive) {
        drawSearchlights();
        ui::drawFireworks(canvas_, {0, 0, canvas_.width(), horizon()}, seconds_, flashes);
    }
    drawCrowd(festive);
    drawFloor();
}

gfx::Rect Arena::drawBlock(float x, float z, float width, float height, float depth, gfx::Color color) const {
    const float left = x - width / 2;
    const float right = x + width / 2;
    const float back = z + depth;
    for (const float side : {left, right}) {
        drawQuad({at(side, 0, z), at(side, height, z), at(side, height, back), at(side, 0, back)}, shaded(color, -0.5F),
                 shaded(color, -0.6F));
    }
    drawQuad({at(left, height, z), at(right, height, z), at(right, height, back), at(left, height, back)},
             shaded(color, 0.7F), shaded(color, 0.3F));
    const gfx::Point corner = at(left, height, z);
    const gfx::Point size = at(right, 0, z) - corner;
    const gfx::Rect face{corner.x, corner.y, size.x, size.y};
    canvas_.rect(face, color, shaded(color, -0.4F));
    return face;
}

void Arena::drawCar(world::Garage& garage, const modes::Entrant& entrant, float x, float y, float z, float yaw) const {
    world::paintCar(canvas_.list(), garage.bodyOfCar(entrant.car, entrant.livery),
                    {.centre = canvas_.toPixels({middle_, horizon()}),
                     .focalLength = kArenaFocalLength * canvas_.scale(),
                     .x = x,
                     .y = y - kArenaCameraHeight,
                     .z = z,
                     .yaw = yaw,
                     .steer = -0.3F},
                    {.paint = gfx::rgb(entrant.paint), .sky = gfx::rgb(0xc9b4ff), .lampsOn = true});
}

}  // namespace hairpin::screens
