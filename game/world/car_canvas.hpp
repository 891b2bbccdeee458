#pragma once

#include <array>

#include "game/world/car_painter.hpp"

namespace hairpin::world {

/// A rigid placement: where the axes and the origin of one space are in another.
struct CarFrame {
    themes::Vec3 right{1, 0, 0};
    themes::Vec3 up{0, 1, 0};
    themes::Vec3 forward{0, 0, 1};
    themes::Vec3 origin;

    themes::Vec3 place(themes::Vec3 point) const { return origin + right * point.x + up * point.y + forward * point.z; }
    /// A direction of the outer space, in this one.
    themes::Vec3 local(themes::Vec3 direction) const {
        return {dot(direction, right), dot(direction, up), dot(direction, forward)};
    }
    /// The outer space's origin, which is the camera, in this space.
    themes::Vec3 eye() const { return local(origin * -1); }

    CarFrame moved(themes::Vec3 by) const { return {right, up, forward, place(by)}; }
    CarFrame yawed(float noseRight) const;
    CarFrame pitched(float noseUp) const;
    CarFrame rolled(float rightDown) const;
};

/// A coloured point in the camera's space.
struct CarPoint {
    themes::Vec3 position;
    gfx::Color color;
};

/// Projects convex polygons into a draw list, cutting off whatever is too near the camera or behind it.
class CarCanvas {
public:
    static constexpr float kNearPlane = 0.25F;

    /// Nothing painted may be more than `reach` metres from the pose's place.
    CarCanvas(gfx::DrawList& list, const CarPose& pose, float reach)
        : list_(list), centre_(pose.centre), focalLength_(pose.focalLength), mayClip_(pose.z - reach < kNearPlane) {}

    /// `pointAt` gives each of the corners, in order around the edge.
    template <typename PointAt>
    void polygon(std::size_t count, PointAt pointAt) {
        if (mayClip_) {
            for (std::size_t i = 2; i < count; ++i) clippedTriangle({pointAt(0), pointAt(i - 1), pointAt(i)});
            return;
        }
        gfx::Vertex* out = list_.appendPolygon(count).data();
        for (std::size_t i = 0; i < count; ++i) out[i] = project(pointAt(i));
    }

    void polygon(std::initializer_list<CarPoint> points) {
        polygon(points.size(), [points](std::size_t i) { return points.begin()[i]; });
    }

    /// A soft spot of light that faces the camera; its radii are in metres.
    void glow(themes::Vec3 position, gfx::Point radii, gfx::Color color);

private:
    gfx::Vertex project(const CarPoint& point) const {
        const float scale = focalLength_ / point.position.z;
        return {{centre_.x + point.position.x * scale, centre_.y - point.position.y * scale}, point.color};
    }

    void clippedTriangle(const std::array<CarPoint, 3>& corners);

    gfx::DrawList& list_;
    gfx::Point centre_;
    float focalLength_;
    bool mayClip_;
};

}  // namespace hairpin::world
