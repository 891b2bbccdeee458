#include "game/world/car_painter.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "game/world/car_canvas.hpp"
#include "game/world/car_palette.hpp"
#include "tests/support/car_bodies.hpp"
#include "tests/support/rasterise.hpp"

namespace hairpin::world {
namespace {

using themes::CarMaterial;
using themes::Vec3;

constexpr CarPose kChasePose{.centre = {80, 10}, .focalLength = 240, .y = -2.7F, .z = 7.6F};
constexpr CarLook kBlueCar{.paint = gfx::rgb(0x2040e0), .sky = gfx::rgb(0x80c0ff)};

gfx::DrawList paintedCar(const themes::CarModel& model, const CarPose& pose, const CarLook& look = kBlueCar) {
    gfx::DrawList list;
    list.reset(160, 160);
    paintCar(list, model, pose, look);
    return list;
}

int redInCar(const themes::CarModel& model, const CarPose& pose, const CarLook& look) {
    int red = 0;
    for (const gfx::Color pixel : testing::rasterise(paintedCar(model, pose, look)).pixels) red += pixel.r;
    return red;
}

struct LampBox {
    Vec3 low;
    Vec3 high;
    CarMaterial material;

    /// How far along a ray it is first met; infinite if never.
    float hitBy(Vec3 from, Vec3 along) const {
        float enter = 0;
        float leave = std::numeric_limits<float>::infinity();
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const float a = (low.*axis - from.*axis) / along.*axis;
            const float b = (high.*axis - from.*axis) / along.*axis;
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        }
        return enter < leave ? enter : std::numeric_limits<float>::infinity();
    }
};

// The boxes pass through each other, so no order of whole faces is right. Lamps are unshaded, so their colour is known.
constexpr std::string_view kCrossedBoxes = R"(
[[part]]
material = "tail"
detail = "far"
box = [0.3, 0.5, 1.0, -2, 2]
[[part]]
material = "amber"
box = [1, 0.7, 1.2, -0.5, 0.5]
[[part]]
material = "head"
box = [0.6, 0.4, 1.6, 0.2, 0.9])";
constexpr std::array<LampBox, 3> kLampBoxes{{{{-0.3F, 0.5F, -2}, {0.3F, 1, 2}, CarMaterial::Tail},
                                             {{-1, 0.7F, -0.5F}, {1, 1.2F, 0.5F}, CarMaterial::Amber},
                                             {{-0.6F, 0.4F, 0.2F}, {0.6F, 1.6F, 0.9F}, CarMaterial::Head}}};

void expectLampBoxesAsRayCast(const themes::CarModel& model, const CarPose& pose) {
    const gfx::Texture picture = testing::rasterise(paintedCar(model, pose));
    const CarFrame frame = CarFrame{.origin = {pose.x, pose.y, pose.z}}.yawed(pose.yaw);
    const CarPalette palette(kBlueCar);
    int covered = 0;
    int wrong = 0;
    for (int y = 0; y < picture.height; y += 2) {
        for (int x = 0; x < picture.width; x += 2) {
            const gfx::Point offset =
                gfx::Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - pose.centre;
            const Vec3 ray = frame.local({offset.x, -offset.y, pose.focalLength});
            const auto distance = [&](const LampBox& box) { return box.hitBy(frame.eye(), ray); };
            const LampBox nearest = std::ranges::min(kLampBoxes, {}, distance);
            if (std::isinf(distance(nearest))) continue;
            ++covered;
            if (std::abs(testing::pixelAt(picture, x, y).g - palette[nearest.material].at(0).g) > 4) ++wrong;
        }
    }
    EXPECT_GT(covered, 50) << "yaw " << pose.yaw;
    EXPECT_LE(wrong, 2) << "yaw " << pose.yaw;
}

TEST(CarPainter, ShowsTheNearestSurfaceFromEveryYaw) {
    road::Diagnostics diagnostics;
    const themes::CarModel model = testing::loadBodyOf(kCrossedBoxes, diagnostics).value();
    for (const CarPose& start :
         {kChasePose, CarPose{.centre = {40, 20}, .focalLength = 60, .x = 1.4F, .y = -2, .z = 1}}) {
        for (int step = 0; step < 16; ++step) {
            CarPose pose = start;
            pose.yaw = 0.4F * static_cast<float>(step);
            expectLampBoxesAsRayCast(model, pose);
        }
    }
}

TEST(CarPainter, APassingCarStaysOnItsOwnSideOfTheScreen) {
    const themes::CarModel bus = testing::builtInBody("bus");
    for (int z = -5; z < 12; ++z) {
        CarPose pose = kChasePose;
        pose.x = 3;
        pose.z = static_cast<float>(z);
        const gfx::DrawList list = paintedCar(bus, pose);
        EXPECT_FALSE(list.vertices().empty());
        for (const gfx::Vertex& vertex : list.vertices()) {
            ASSERT_GT(vertex.position.x, pose.centre.x);
            ASSERT_TRUE(std::isfinite(vertex.position.x + vertex.position.y));
        }
    }
    EXPECT_TRUE(paintedCar(bus, {.focalLength = 240, .z = -7}).vertices().empty());
}

TEST(CarPainter, SmbuiltInCarsTakeFewTriangles) {
    for (const char* name : testing::kBuiltInBodies) {
        const themes::CarModel model = testing::builtInBody(name);
        const auto trianglesAt = [&](float z) {
            return paintedCar(model, {.focalLength = 623, .x = 2, .y = -2.7F, .z = z}).vertices().size() / 3;
        };
        EXPECT_LT(trianglesAt(7.6F), 1200) << name;
        EXPECT_LT(trianglesAt(45), 200) << name;
        EXPECT_LT(trianglesAt(150), 45) << name;
        EXPECT_GT(trianglesAt(150), 8) << name;
    }
}

TEST(CarPainter, LampsAndFlamesShineInTheDark) {
    const themes::CarModel wedge = testing::builtInBody("wedge");
    CarLook look = kBlueCar;
    look.light = gfx::kBlack;
    const int unlit = redInCar(wedge, kChasePose, look);
    look.lampsOn = true;
    const int lampsOn = redInCar(wedge, kChasePose, look);
    look.braking = true;
    const int braking = redInCar(wedge, kChasePose, look);
    look.flame = 1;
    EXPECT_GT(lampsOn, 2 * unlit);
    EXPECT_GT(braking, lampsOn * 5 / 4);
    EXPECT_GT(redInCar(wedge, kChasePose, look), braking * 5 / 4);
}

TEST(CarPainter, FullHazeHidesTheCarAndAGhostIsTranslucent) {
    const themes::CarModel wedge = testing::builtInBody("wedge");
    CarLook look = kBlueCar;
    look.haze = gfx::rgb(0x804020);
    look.hazeShare = 1;
    look.opacity = 0.5F;
    const gfx::DrawList list = paintedCar(wedge, kChasePose, look);
    ASSERT_FALSE(list.vertices().empty());
    for (const gfx::Vertex& vertex : list.vertices()) {
        ASSERT_TRUE(vertex.color.a == 0 || vertex.color == gfx::faded(look.haze, 0.5F));
    }
}

TEST(CarPainter, WhiteAndBlackPaintKeepTheirShading) {
    for (const gfx::Color paint : {gfx::kWhite, gfx::kBlack}) {
        const CarFinish finish = CarPalette({.paint = paint})[CarMaterial::Paint];
        EXPECT_GT(finish.at(0).g, finish.at(-1).g + 8);
        EXPECT_GT(finish.at(1).g, finish.at(0).g + 8);
    }
}

}  // namespace
}  // namespace hairpin::world
