#include <numbers>

#include "game/world/car_scene.hpp"

namespace hairpin::world {
namespace {

using themes::CarDetail;
using themes::CarMaterial;
using themes::Vec3;

constexpr std::size_t kWheelSides = 16;
constexpr float kWheelFullTurn = 2 * std::numbers::pi_v<float>;
constexpr float kMostWheelSteer = 0.3F;
constexpr float kTyreShoulder = 0.06F;

/// Directions from the hub to each corner of a tyre, with the first repeated at the end.
const std::array<Vec3, kWheelSides + 1> kWheelRing = []() noexcept {
    std::array<Vec3, kWheelSides + 1> ring;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const float angle = kWheelFullTurn * static_cast<float>(i % kWheelSides) / kWheelSides;
        ring[i] = {0, std::cos(angle), std::sin(angle)};
    }
    return ring;
}();

/// One wheel, in a space whose origin is the middle of its outer face and whose x points outwards.
class CarWheel {
public:
    CarWheel(const CarScene& scene, const themes::CarAxle& axle, float side)
        : scene_(scene), axle_(axle), stride_(scene.detail == CarDetail::Near ? 1 : 2) {
        const float steer = axle.z > 0 ? std::clamp(scene.pose.steer, -kMostWheelSteer, kMostWheelSteer) : 0;
        // A steered wheel moves outwards, or its face would be painted over the wing that should hide it.
        const float flank = scene.model.width / 2 + 0.2F * axle.radius * std::abs(steer);
        frame_ = scene.ground.moved({side * flank, axle.radius, axle.z});
        if (steer != 0) frame_ = frame_.yawed(steer);
        frame_.right = frame_.right * side;
        eye_ = frame_.eye();
    }

    void paintTread() const {
        if (scene_.detail != CarDetail::Near) {
            paintSlab();
            return;
        }
        const CarFinish& rubber = scene_.palette[CarMaterial::Trim];
        for (std::size_t i = 0; i < kWheelSides; ++i) {
            const Vec3 a = kWheelRing[i];
            const Vec3 b = kWheelRing[i + 1];
            // The top of a tyre is inside the body.
            if (a.y + b.y > 1 || dot(a + b, eye_) < 2 * axle_.radius) continue;
            const gfx::Color atA = rubber.at(0.95F * a.y + 0.15F);
            const gfx::Color atB = rubber.at(0.95F * b.y + 0.15F);
            band(a, b, {-axle_.tyreWidth, 1}, {-kTyreShoulder, 1}, atA, atB);
            band(a, b, {-kTyreShoulder, 1}, {0, 0.94F}, rubber.at(0.9F * a.y + 0.35F), rubber.at(0.9F * b.y + 0.35F));
        }
        if (eye_.x < -axle_.tyreWidth) disc({-axle_.tyreWidth, 1}, 2, CarMaterial::Black, 0);
        if (eye_.x > 0 && !onCameraSide()) paintFace();
    }

    bool onCameraSide() const {
        const Vec3 outwards = scene_.ground.right * (dot(frame_.right, scene_.ground.right) > 0 ? 1.0F : -1.0F);
        return eye_.x > 0 && -dot(scene_.ground.origin, outwards) > scene_.model.width / 2;
    }

    void paintFace() const {
        const themes::CarWheels& wheels = scene_.model.wheels;
        disc({0, 0.95F}, stride_, CarMaterial::Trim, -0.3F);
        if (scene_.detail != CarDetail::Near) {
            disc({0, 0.85F * wheels.rimShare}, 2, wheels.rim, -0.45F);
            return;
        }
        disc({0, wheels.rimShare}, 1, wheels.rim, 0);
        const bool spoked = wheels.spokes > 0;
        disc({0, 0.87F * wheels.rimShare}, 1, spoked ? CarMaterial::Black : wheels.rim, -0.5F);
        for (int spoke = 0; spoke < wheels.spokes; ++spoke) paintSpoke(spoke);
        disc({0, 0.27F * wheels.rimShare}, 2, spoked ? wheels.rim : CarMaterial::Trim, 0.2F);
    }

private:
    /// A circle about the axle.
    struct Hoop {
        float x = 0;
        float share = 1;  ///< of the tyre's radius
    };

    Vec3 at(Hoop hoop, Vec3 direction) const {
        return frame_.place(Vec3{hoop.x} + direction * (hoop.share * axle_.radius));
    }

    void band(Vec3 a, Vec3 b, Hoop inner, Hoop outer, gfx::Color atA, gfx::Color atB) const {
        scene_.canvas.polygon({{at(inner, a), atA}, {at(outer, a), atA}, {at(outer, b), atB}, {at(inner, b), atB}});
    }

    void disc(Hoop hoop, std::size_t stride, CarMaterial material, float tone) const {
        const CarFinish& finish = scene_.palette[material];
        scene_.canvas.polygon((kWheelSides + stride - 1) / stride, [&](std::size_t i) {
            const Vec3 direction = kWheelRing[i * stride];
            return CarPoint{at(hoop, direction), finish.at(tone + 0.3F * direction.y)};
        });
    }

    /// From afar a tread is one upright rectangle, and from further still so is the whole axle.
    void paintSlab() const {
        const gfx::Color color = scene_.palette[CarMaterial::Black].at(0);
        const float width = scene_.detail == CarDetail::Far ? scene_.model.width : axle_.tyreWidth;
        const float towardsEye = eye_.z < 0 ? -0.4F : 0.4F;
        band({0, -1, towardsEye}, {0, 0.3F, 2 * towardsEye}, {-width, 1}, {0, 1}, color, color);
    }

    void paintSpoke(int spoke) const {
        const themes::CarWheels& wheels = scene_.model.wheels;
        const float pitch = kWheelFullTurn / static_cast<float>(wheels.spokes);
        const float angle = scene_.pose.wheelTurn + pitch * static_cast<float>(spoke);
        const Vec3 along{0, std::cos(angle), std::sin(angle)};
        const Vec3 across = Vec3{0, -along.z, along.y} * (0.12F * std::min(pitch, 1.3F));
        const Hoop rim{0, 0.9F * wheels.rimShare};
        const gfx::Color color = scene_.palette[wheels.rim].at(0.25F * along.y - 0.05F);
        scene_.canvas.polygon({{at(rim, across * 1.3F), color},
                               {at(rim, along + across * 0.8F), color},
                               {at(rim, along - across * 0.8F), color},
                               {at(rim, across * -1.3F), color}});
    }

    const CarScene& scene_;
    const themes::CarAxle& axle_;
    std::size_t stride_;
    CarFrame frame_;
    Vec3 eye_;
};

}  // namespace

void paintCarTreads(const CarScene& scene) {
    const std::vector<themes::CarAxle>& axles = scene.model.wheels.axles;
    const Vec3 eye = scene.ground.eye();
    const float nearSide = eye.x > 0 ? 1.0F : -1.0F;
    if (scene.detail == CarDetail::Far) {
        CarWheel(scene, eye.z > 0 ? axles.back() : axles.front(), nearSide).paintTread();
        return;
    }
    for (const float side : {-nearSide, nearSide}) {
        for (std::size_t i = 0; i < axles.size(); ++i) {
            CarWheel(scene, axles[eye.z > 0 ? i : axles.size() - 1 - i], side).paintTread();
        }
    }
}

void paintCarWheelFaces(const CarScene& scene) {
    if (scene.detail == CarDetail::Far) return;
    for (const themes::CarAxle& axle : scene.model.wheels.axles) {
        const CarWheel wheel(scene, axle, scene.ground.eye().x > 0 ? 1.0F : -1.0F);
        if (wheel.onCameraSide()) wheel.paintFace();
    }
}

}  // namespace hairpin::world
