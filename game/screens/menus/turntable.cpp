#include "game/screens/menus/turntable.hpp"

#include <numbers>
#include "game/ui/page.hpp"
#include "game/world/car_painter.hpp"

namespace hairpin::screens {
namespace {

// The turntable and its camera, in metres.
constexpr float kTableRadius = 3;
constexpr float kTableDistance = 10;
constexpr float kTableDepth = 2.5F;
constexpr float kFirstYaw = 3.7F;
constexpr float kTurnRate = 0.55F;  ///< radians a second
constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

/// A lit platform under the car, in the car's own perspective.
void drawTurntable(ui::Canvas& canvas, const world::CarPose& pose, gfx::Color glow) {
    constexpr int kSteps = 72;
    constexpr float kThickness = 0.16F;
    const auto at = [&](int step, float radius, float drop) {
        const gfx::Point way = ui::bearing(pose.yaw + kFullTurn * static_cast<float>(step) / kSteps) * radius;
        return pose.centre + gfx::Point{way.x, drop - pose.y} * (pose.focalLength / (pose.z - way.y));
    };
    gfx::DrawList& list = canvas.list();
    const gfx::Point hub = at(0, 0, 0);
    const float reach = kTableRadius * pose.focalLength / pose.z;
    list.ellipse(hub - gfx::Point{0, 0.25F * reach}, {1.5F * reach, reach}, faded(glow, 0.55F), faded(glow, 0));
    std::array<gfx::Point, kSteps + 1> rim;
    for (int step = 0; step < kSteps; ++step) {
        list.quad(at(step, kTableRadius, 0), at(step + 1, kTableRadius, 0), at(step + 1, kTableRadius, kThickness),
                  at(step, kTableRadius, kThickness), step / 3 % 2 == 0 ? ui::kHot : gfx::kWhite);
    }
    for (int step = 0; step < kSteps; ++step) {
        list.quad(hub, hub, at(step, kTableRadius, 0), at(step + 1, kTableRadius, 0), gfx::rgb(0x8d94bd),
                  gfx::rgb(step / 6 % 2 == 0 ? 0x30355e : 0x383e6b));
    }
    for (int step = 0; step <= kSteps; ++step) rim[step] = canvas.fromPixels(at(step, kTableRadius, 0));
    canvas.stroke(rim, 2.5F, ui::kCool);
}

}  // namespace

void drawOnTurntable(ui::Canvas& canvas, gfx::Rect area, world::Garage& garage, const modes::Entrant& entrant,
                     double seconds, OnTurntable what) {
    const float arriving = 1 - ui::easedOut(seconds / 0.45);
    const float radius = std::min(0.46F * area.width, 370.0F);
    const float focalLength = radius * kTableDistance / kTableRadius;
    const gfx::Point hub{area.centre().x, area.bottom() - 0.41F * 370};
    const world::CarPose pose{
        .centre = canvas.toPixels(hub - gfx::Point{0, kTableDepth * focalLength / kTableDistance}),
        .focalLength = focalLength * canvas.scale(),
        .y = -kTableDepth,
        .z = kTableDistance,
        .yaw = std::fmod(kFirstYaw + kTurnRate * static_cast<float>(seconds) - 1.3F * arriving, kFullTurn),
        .steer = -0.3F};
    const gfx::Color paint = gfx::rgb(entrant.paint);
    drawTurntable(canvas, pose, what == OnTurntable::Car ? shaded(paint, 0.2F) : ui::kMuted);
    if (what == OnTurntable::Nothing) return;
    paintCar(canvas.list(), garage.bodyOfCar(entrant.car, entrant.livery), pose,
             {.paint = paint,
              .light = what == OnTurntable::Shadow ? gfx::rgb(0x23263f) : gfx::kWhite,
              .sky = gfx::rgb(0xa8d4ff)});
}

}  // namespace hairpin::screens
