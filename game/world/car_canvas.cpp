#include "game/world/car_canvas.hpp"

namespace hairpin::world {
namespace {

/// Turns one axis towards another, and that one away.
void turnAxes(themes::Vec3& axis, themes::Vec3& towards, float angle) {
    const float cosine = std::cos(angle);
    const float sine = std::sin(angle);
    const themes::Vec3 turned = axis * cosine + towards * sine;
    towards = towards * cosine - axis * sine;
    axis = turned;
}

}  // namespace

CarFrame CarFrame::yawed(float noseRight) const {
    CarFrame frame = *this;
    turnAxes(frame.forward, frame.right, noseRight);
    return frame;
}

CarFrame CarFrame::pitched(float noseUp) const {
    CarFrame frame = *this;
    turnAxes(frame.forward, frame.up, noseUp);
    return frame;
}

CarFrame CarFrame::rolled(float rightDown) const {
    CarFrame frame = *this;
    turnAxes(frame.up, frame.right, rightDown);
    return frame;
}

void CarCanvas::glow(themes::Vec3 position, gfx::Point radii, gfx::Color color) {
    if (position.z < kNearPlane || color.a == 0) return;
    list_.ellipse(project({position}).position, radii * (focalLength_ / position.z), color, gfx::faded(color, 0));
}

void CarCanvas::clippedTriangle(const std::array<CarPoint, 3>& corners) {
    std::array<gfx::Vertex, 4> kept;
    std::size_t count = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const CarPoint& a = corners[i];
        const CarPoint& b = corners[(i + 1) % corners.size()];
        if (a.position.z >= kNearPlane) kept[count++] = project(a);
        if ((a.position.z >= kNearPlane) != (b.position.z >= kNearPlane)) {
            const float t = (kNearPlane - a.position.z) / (b.position.z - a.position.z);
            kept[count++] = project({lerp(a.position, b.position, t), gfx::mix(a.color, b.color, t)});
        }
    }
    if (count > 2) std::copy_n(kept.begin(), count, list_.appendPolygon(count).begin());
}

}  // namespace hairpin::world
