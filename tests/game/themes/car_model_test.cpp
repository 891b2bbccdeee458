#include "game/themes/car_model.hpp"

#include <gtest/gtest.h>

#include "game/themes/car_lettering.hpp"
#include "game/themes/car_polygon.hpp"
#include "tests/support/car_bodies.hpp"

namespace hairpin::themes {
namespace {

using testing::kBuiltInBodies;
using testing::loadBodyOf;

constexpr std::string_view kCrate = "[[part]]\ndetail = \"far\"\nbox = [1, 0, 1, -2, 2]\n";

float areaIn(const CarMesh& mesh, CarMaterial material) {
    float area = 0;
    for (const CarFace& face : mesh.faces) {
        const auto first = mesh.corners.begin() + face.firstCorner;
        if (face.material == material) area += length(areaVector({first, first + face.cornerCount}));
    }
    return area;
}

CarModel crateWithDecal(const std::string& decal) {
    road::Diagnostics diagnostics;
    return loadBodyOf(std::string(kCrate) + "decals = [{ material = \"gold\", " + decal + " }]", diagnostics).value();
}

TEST(CarModel, BuiltInBodiesFillTheirStatedSize) {
    for (const char* name : kBuiltInBodies) {
        SCOPED_TRACE(name);
        const CarModel model = testing::builtInBody(name);
        Vec3 extent;
        for (const CarCorner& corner : model.meshes[0].corners) {
            extent.x = std::max(extent.x, corner.position.x);
            extent.z = std::max(extent.z, std::abs(corner.position.z));
        }
        EXPECT_NEAR(extent.x, model.width / 2, 0.2);
        EXPECT_NEAR(extent.z, model.length / 2, 0.06);
        EXPECT_LT(model.rearAxleZ, -1);
        for (const CarMesh& mesh : model.meshes) EXPECT_GT(areaIn(mesh, CarMaterial::Tail), 0.05);
    }
}

TEST(CarModel, ABoxHasEveryFaceButItsUnderside) {
    road::Diagnostics diagnostics;
    const CarModel model = loadBodyOf(kCrate, diagnostics).value();
    EXPECT_NEAR(areaIn(model.meshes[0], CarMaterial::Paint), 8 + 2 * 4 + 2 * 2, 1e-3);
    EXPECT_EQ(model.height, 1);
}

TEST(CarModel, DecalsAreMirroredRepeatedAndCutToThePanel) {
    const auto gold = [](const std::string& decal) {
        return areaIn(crateWithDecal(decal).meshes[0], CarMaterial::Gold);
    };
    EXPECT_NEAR(gold(R"(from = "rear", rect = [0.5, 0, 9, 0.5])"), 2 * 0.25, 1e-3);
    EXPECT_NEAR(gold(R"(from = "rear", rect = [-0.5, 0, 0.25, 1])"), 0.75, 1e-3);
    EXPECT_NEAR(gold(R"(from = "side", rect = [-1, 0, -0.9, 1], copies = 3, step = [0.5, 0])"), 6 * 0.1, 1e-3);
    EXPECT_EQ(gold(R"(from = "rear", rect = [0, 0, 1, 1], depth = [0, 2])"), 0);
}

TEST(CarModel, AStandInShowsOnlyAtADistance) {
    const CarModel model = crateWithDecal(R"(from = "top", rect = [0, 0, 1, 1], detail = "mid", stand_in = true)");
    EXPECT_EQ(areaIn(model.meshes[0], CarMaterial::Gold), 0);
    EXPECT_NEAR(areaIn(model.meshes[1], CarMaterial::Gold), 2, 1e-3);
    EXPECT_EQ(areaIn(model.meshes[2], CarMaterial::Gold), 0);
}

TEST(CarModel, LetteringJoinsUprights) {
    EXPECT_EQ(letterStrokes("1").value().size(), 1);
    EXPECT_EQ(letterStrokes("H 0").value().size(), 3 + 4);
    EXPECT_FALSE(letterStrokes("W"));
}

TEST(CarModel, MistakesAreReportedWithTheirLine) {
    const std::string decal = "[[part]]\nbox = [1, 0, 1, -2, 2]\ndecals = [{ from = \"rear\", material = \"gold\", ";
    const std::vector<std::tuple<std::string, int, std::string>> mistakes{
        {"[[part]]\nbox = [1, 0, 1]", 2, "needs 5 items"},
        {"[[part]]\nbox = [1, 1, 0, -2, 2]", 2, "some size"},
        {"[[part]]\nbox = [1, 0, 1, -2, 2]\nmaterial = \"glas\"", 3, "glass"},
        {"[[part]]\nsections = [\n[0, [1, 0], [1, 1]],\n[1, [1, 0], [1, 1], [0, 2]]]", 4, "has 3 points"},
        {"[[part]]\nsections = [\n[0, [1, 0], [1, 1]],\n[0, [1, 0], [1, 1]]]", 4, "rear forwards"},
        {decal + "points = [[0, 0], [1, 1], [1, 0], [0, 1]] }]", 3, "convex"},
        {decal + "rect = [0, 0, 0, 1] }]", 3, "convex"},
        {decal + "rect = [0, 0, 1, 1], text = \"W\" }]", 3, "characters"},
    };
    for (const auto& [parts, line, cause] : mistakes) {
        road::Diagnostics diagnostics;
        EXPECT_FALSE(loadBodyOf(parts, diagnostics)) << parts;
        ASSERT_TRUE(diagnostics.hasErrors()) << parts;
        const road::Diagnostic& first = diagnostics.all().front();
        EXPECT_EQ(first.position.line, testing::kBodyHeaderLines + line) << describe(first);
        EXPECT_NE(first.message.find(cause), std::string::npos) << describe(first);
    }
}

TEST(CarModel, RefusesABodyThatCannotBeDrawn) {
    std::string crowded(kCrate);
    crowded += "decals = [";
    for (int i = 0; i < 64; ++i) {
        crowded += R"({ from = "top", material = "gold", rect = [0, 0, 0.1, 0.1], copies = 16, step = [0, 0.1] },)";
    }
    crowded += "]\n";
    for (const auto& [parts, cause] : {std::pair<std::string, std::string>{crowded + crowded, "too many faces"},
                                       {"[[part]]\nbox = [1, 0, 1, -2, 2]", "vanish"}}) {
        road::Diagnostics diagnostics;
        EXPECT_FALSE(loadBodyOf(parts, diagnostics));
        EXPECT_NE(diagnostics.all().at(0).message.find(cause), std::string::npos);
    }
}

}  // namespace
}  // namespace hairpin::themes
