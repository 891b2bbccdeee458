#include "game/themes/car_livery.hpp"

#include <gtest/gtest.h>

#include "tests/support/car_bodies.hpp"

namespace hairpin::themes {
namespace {

float areaOf(const CarMesh& mesh, CarMaterial material) {
    float area = 0;
    for (const CarFace& face : mesh.faces) {
        const CarCorner* corners = &mesh.corners[face.firstCorner];
        for (int i = 2; i < face.cornerCount && face.material == material; ++i)
            area +=
                length(cross(corners[i - 1].position - corners->position, corners[i].position - corners->position)) / 2;
    }
    return area;
}

TEST(CarLivery, CoversAGoodPartOfThePaintAndNothingElse) {
    for (const char* name : {"wedge", "roadster", "mini", "buggy", "streamliner"}) {
        const CarModel plain = testing::builtInBody(name);
        for (std::size_t livery = 1; livery < content::kLiveryNames.size(); ++livery) {
            const CarMesh mesh = withLivery(plain, static_cast<content::Livery>(livery)).meshes.front();
            const float share = areaOf(mesh, CarMaterial::Stripe) / areaOf(mesh, CarMaterial::Paint);
            EXPECT_GT(share, 0.03) << name << livery;
            EXPECT_LT(share, 0.7) << name << livery;
            EXPECT_FLOAT_EQ(areaOf(mesh, CarMaterial::Glass), areaOf(plain.meshes.front(), CarMaterial::Glass));
        }
    }
}

}  // namespace
}  // namespace hairpin::themes
