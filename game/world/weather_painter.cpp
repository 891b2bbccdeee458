#include "game/world/weather_painter.hpp"

#include <numbers>

namespace hairpin::world {
namespace {

/// Drops fill a box of this size in metres that repeats around the camera, so they need no state.
constexpr double kBoxWidth = 26;
constexpr double kBoxHeight = 12;
constexpr double kBoxDepth = 26;
constexpr double kNearestDrop = 1.5;
constexpr int kDropCount = 520;
/// At the car's true speed they would pass between one frame and the next.
constexpr double kShareOfCarSpeed = 0.3;

double repeated(double value, double period) {
    return value - period * std::floor(value / period);
}

}  // namespace

void paintPrecipitation(const Shot& shot, double speed) {
    const road::Weather weather = shot.air().weather;
    if (weather != road::Weather::Rain && weather != road::Weather::Snow) return;
    const road::Camera& camera = shot.view.camera();
    if (shot.road().segmentAt(camera.origin).structure == road::Structure::Tunnel) return;
    const bool snow = weather == road::Weather::Snow;
    const double fallSpeed = snow ? 2 : 15;
    const double streakSeconds = snow ? 0.012 : 0.03;
    const double aside = camera.offset + 9 * shot.land().headingAt(camera.origin);
    const gfx::Color color = mix(lit(gfx::kWhite, shot.air().sky.light), gfx::kWhite, 0.55F);
    const auto onScreen = [&](double x, double y, double z) {
        const road::Vec2 point = camera.centre + road::Vec2{x, y} * (camera.focalLength / z);
        return gfx::Point{static_cast<float>(point.x), static_cast<float>(point.y)};
    };
    for (int drop = 0; drop < kDropCount; ++drop) {
        const double sway = snow ? 0.4 * std::sin(shot.seconds * 1.4 + drop) : 0;
        const double x = repeated(noise(drop, 1) * kBoxWidth - aside + sway, kBoxWidth) - kBoxWidth / 2;
        const double y = repeated(noise(drop, 2) * kBoxHeight + shot.seconds * fallSpeed, kBoxHeight) - kBoxHeight + 3;
        const double z =
            kNearestDrop +
            repeated(noise(drop, 3) * kBoxDepth - camera.facing * camera.origin * kShareOfCarSpeed, kBoxDepth);
        const gfx::Point head = onScreen(x, y, z);
        if (head.x < shot.viewport.left || head.x > shot.viewport.right() || head.y < shot.viewport.top) continue;
        const gfx::Point tail =
            onScreen(x, y - fallSpeed * streakSeconds, z + speed * kShareOfCarSpeed * streakSeconds);
        const auto size = static_cast<float>(std::max(1.0, (snow ? 0.05 : 0.014) * camera.focalLength / z));
        const gfx::Color seen =
            faded(color, static_cast<float>(road::ramp(z, kBoxDepth, 12.0)) * (snow ? 0.9F : 0.42F));
        if (snow) shot.list.ellipse(head, {size / 1.6F, size / 1.6F}, seen, seen);
        shot.list.line(tail, head, size, snow ? faded(seen, 0.4F) : seen);
    }
}

void paintSpeedLines(const Shot& shot, float strength) {
    constexpr int kLineCount = 34;
    if (strength < 0.02F) return;
    const road::Vec2 centre = shot.view.camera().centre;
    for (int line = 0; line < kLineCount; ++line) {
        const double cycle = shot.seconds * 3.4 + noise(line, 1);
        const double angle = 2 * std::numbers::pi * noise(line, static_cast<int>(cycle));
        const auto at = [&](double radius, double turn) {
            return gfx::Point{static_cast<float>(centre.x + std::cos(angle + turn) * radius * shot.viewport.width),
                              static_cast<float>(centre.y + std::sin(angle + turn) * radius * shot.viewport.height)};
        };
        const double inner = 0.28 + 0.4 * repeated(cycle, 1);
        shot.list.quad(at(inner, 0), at(inner, 0), at(inner + 0.24, 0.005), at(inner + 0.24, -0.005),
                       faded(gfx::kWhite, 0), faded(gfx::kWhite, 0.5F * strength));
    }
}

}  // namespace hairpin::world
