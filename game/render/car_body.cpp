#include "game/render/car_scene.hpp"

namespace hairpin::render {
namespace {

using art::Vec3;

// Both lights keep their place about the camera, so a car is as well lit in every direction that the road takes.
constexpr Vec3 kCarKeyLight{-0.42F, 0.80F, -0.43F};
/// A bright patch of sky ahead, whose reflection slides over the deck and the glass as the car turns.
constexpr Vec3 kCarGleam{-0.36F, 0.62F, 0.70F};

class CarBodyPainter {
public:
    explicit CarBodyPainter(const CarScene& scene)
        : scene_(scene),
          mesh_(scene.model.meshes[static_cast<std::size_t>(scene.detail)]),
          eye_(scene.body.eye()),
          key_(scene.body.local(kCarKeyLight)),
          gleam_(scene.body.local(kCarGleam)) {}

    /// Paints a subtree, the far side of each plane first.
    void paint(std::uint32_t index) const {
        do {
            const art::CarNode& node = mesh_.nodes[index];
            const bool facing = node.plane.distanceTo(eye_) > 0;
            if (const std::uint32_t beyond = facing ? node.back : node.front; beyond != 0) paint(beyond);
            for (std::uint32_t i = 0; facing && i < node.faceCount; ++i) paintFace(mesh_.faces[node.firstFace + i]);
            index = facing ? node.front : node.back;
        } while (index != 0);
    }

private:
    float toneAt(const art::CarCorner& corner, const CarFinish& finish) const {
        const float nearGround = std::min(corner.position.y - 0.7F, 0.0F);
        const float matt = corner.tone + finish.relief * (0.75F * dot(corner.normal, key_) - 0.62F + 0.6F * nearGround);
        if (finish.gloss == 0) return matt;
        const Vec3 view = unit(eye_ - corner.position);
        const Vec3 reflected = corner.normal * (2 * dot(corner.normal, view)) - view;
        const float aim = std::max(dot(reflected, gleam_), 0.0F);
        const float gleam = aim * aim * aim * aim;
        return matt + finish.gloss * (0.62F * gleam * gleam + 0.14F * reflected.y);
    }

    void paintFace(const art::CarFace& face) const {
        const CarFinish& finish = scene_.palette[face.material];
        scene_.canvas.polygon(face.cornerCount, [&](std::size_t i) {
            const art::CarCorner& corner = mesh_.corners[face.firstCorner + i];
            return CarPoint{scene_.body.place(corner.position), finish.at(toneAt(corner, finish))};
        });
    }

    const CarScene& scene_;
    const art::CarMesh& mesh_;
    Vec3 eye_;
    Vec3 key_;
    Vec3 gleam_;
};

}  // namespace

void paintCarBody(const CarScene& scene) {
    CarBodyPainter(scene).paint(0);
}

}  // namespace hairpin::render
