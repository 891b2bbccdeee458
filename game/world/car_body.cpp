#include "game/world/car_lanes.hpp"
#include "game/world/car_scene.hpp"

namespace hairpin::world {
namespace {

using themes::Vec3;

// Both lights keep their place about the camera, so a car is as well lit in every direction that the road takes.
constexpr Vec3 kCarKeyLight{-0.42F, 0.74F, -0.52F};
/// A bright patch of sky ahead, whose reflection slides over the deck and the glass as the car turns.
constexpr Vec3 kCarGleam{-0.36F, 0.62F, 0.70F};
/// Panels darken below this height, where the ground hides the sky from them.
constexpr float kCarSillHeight = 0.65F;

class CarBodyPainter {
public:
    explicit CarBodyPainter(const CarScene& scene)
        : scene_(scene),
          mesh_(scene.model.meshes[static_cast<std::size_t>(scene.detail)]),
          eye_(scene.body.eye()),
          eyeLanes_(spread(eye_)),
          key_(spread(scene.body.local(kCarKeyLight))),
          gleam_(spread(scene.body.local(kCarGleam))),
          origin_(spread(scene.body.origin)),
          cameraAxes_{spread(scene.body.local({1, 0, 0})), spread(scene.body.local({0, 1, 0})),
                      spread(scene.body.local({0, 0, 1}))} {}

    /// Paints a subtree, the far side of each plane first.
    void paint(std::uint32_t index) {
        do {
            const themes::CarNode& node = mesh_.nodes[index];
            const bool facing = node.plane.distanceTo(eye_) > 0;
            if (const std::uint32_t beyond = facing ? node.back : node.front; beyond != 0) paint(beyond);
            for (std::uint32_t i = 0; facing && i < node.faceCount; ++i) paintFace(mesh_.faces[node.firstFace + i]);
            index = facing ? node.front : node.back;
        } while (index != 0);
    }

private:
    Lanes lighting(const LaneVec3& position, const LaneVec3& normal, const CarFinish& finish) const {
        const Lanes nearGround = lesser(position.y - kCarSillHeight, Lanes{});
        const Lanes matt = finish.relief * (0.75F * dot(normal, key_) - 0.58F + 0.6F * nearGround);
        if (finish.gloss == 0) return matt;
        const LaneVec3 view = eyeLanes_ - position;
        const LaneVec3 reflected = normal * (2 * dot(normal, view)) - view;
        // Working in squares spares a square root.
        const Lanes scale = 1 / (dot(view, view) + 1e-6F);
        const Lanes aim = greater(dot(reflected, gleam_), Lanes{});
        const Lanes aim2 = aim * aim * scale;
        const Lanes aim4 = aim2 * aim2;
        const Lanes skyward = reflected.y * greater(reflected.y, -reflected.y) * scale;
        return matt + finish.gloss * (0.7F * aim4 * aim4 + 0.16F * skyward);
    }

    void paintFace(const themes::CarFace& face) {
        const CarFinish& finish = scene_.palette[face.material];
        for (std::size_t first = 0; first < face.cornerCount; first += kLaneCount) {
            const themes::CarCorner* c = &mesh_.corners[face.firstCorner + first];
            const LaneVec3 position = gather(c[0].position, c[1].position, c[2].position, c[3].position);
            const LaneVec3 normal = gather(c[0].normal, c[1].normal, c[2].normal, c[3].normal);
            const Lanes tone = Lanes{c[0].tone, c[1].tone, c[2].tone, c[3].tone} + lighting(position, normal, finish);
            store(origin_.x + dot(position, cameraAxes_[0]), &x_[first]);
            store(origin_.y + dot(position, cameraAxes_[1]), &y_[first]);
            store(origin_.z + dot(position, cameraAxes_[2]), &z_[first]);
            store(rampColors(finish.ramp, tone), &colors_[first]);
        }
        scene_.canvas.polygon(face.cornerCount, [this](std::size_t i) {
            return CarPoint{{x_[i], y_[i], z_[i]}, colors_[i]};
        });
    }

    const CarScene& scene_;
    const themes::CarMesh& mesh_;
    Vec3 eye_;
    LaneVec3 eyeLanes_;
    LaneVec3 key_;
    LaneVec3 gleam_;
    LaneVec3 origin_;
    std::array<LaneVec3, 3> cameraAxes_;

    // The corners of the face in hand, in the camera's space.
    std::array<float, themes::kMostFaceCorners> x_{};
    std::array<float, themes::kMostFaceCorners> y_{};
    std::array<float, themes::kMostFaceCorners> z_{};
    std::array<gfx::Color, themes::kMostFaceCorners> colors_{};
};

static_assert(themes::kSpareCorners + 1 >= kLaneCount && themes::kMostFaceCorners % kLaneCount == 0);

}  // namespace

void paintCarBody(const CarScene& scene) {
    CarBodyPainter(scene).paint(0);
}

}  // namespace hairpin::world
