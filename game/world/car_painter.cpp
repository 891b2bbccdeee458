#include "game/world/car_painter.hpp"

#include "game/world/car_scene.hpp"

namespace hairpin::world {
namespace {

// Sizes on the screen, in pixels, between width and height.
constexpr float kNearCarPixels = 46;
constexpr float kMidCarPixels = 16;
/// Room for the shadow's soft edge and the body's lean.
constexpr float kCarReachMargin = 1;

themes::CarDetail carDetailAt(const themes::CarModel& model, const CarPose& pose) {
    const float size = std::sqrt(model.width * model.height) * pose.focalLength;
    if (size > kNearCarPixels * pose.z) return themes::CarDetail::Near;
    return size > kMidCarPixels * pose.z ? themes::CarDetail::Mid : themes::CarDetail::Far;
}

}  // namespace

void paintCar(gfx::DrawList& list, const themes::CarModel& model, const CarPose& pose, const CarLook& look) {
    const float reach = model.reach + kCarReachMargin + std::abs(pose.bounce) + pose.lift + std::max(look.flame, 0.0F);
    if (pose.z < -reach || look.opacity <= 0 || model.wheels.axles.empty()) return;
    const CarFrame shadow =
        CarFrame{.origin = {pose.x, pose.y, pose.z}}.rolled(pose.bank).pitched(pose.slope).yawed(pose.yaw);
    const float middle = model.height / 2;
    const CarFrame ground =
        shadow.moved({0, middle + pose.lift, 0}).pitched(pose.tilt).rolled(pose.flip).moved({0, -middle, 0});
    const float hub = model.wheels.axles.front().radius;
    const CarFrame body =
        ground.moved({0, hub + pose.bounce, 0}).pitched(pose.pitch).rolled(pose.roll).moved({0, -hub, 0});
    CarCanvas canvas(list, pose, reach);
    const CarScene scene{canvas, model, pose, look, CarPalette(look), shadow, ground, body, carDetailAt(model, pose)};
    const bool tailInView = body.eye().z < -model.length / 2;

    paintCarShadow(scene);
    if (!tailInView) paintCarFlames(scene);
    // Seen from below, the wheels are in front of the body instead of behind it.
    const bool fromBelow = ground.eye().y < 0;
    if (!fromBelow) paintCarTreads(scene);
    paintCarBody(scene);
    if (fromBelow) {
        paintCarFloor(scene);
        paintCarTreads(scene);
    }
    paintCarWheelFaces(scene);
    paintCarGlows(scene);
    if (tailInView) paintCarFlames(scene);
}

}  // namespace hairpin::world
