#include "game/themes/car_livery.hpp"

#include <span>

namespace hairpin::themes {
namespace {

using Corners = std::vector<CarCorner>;

/// The points whose dot product with `way` is over `level`.
struct HalfSpace {
    Vec3 way;
    float level = 0;
};
using Patch = std::vector<HalfSpace>;

std::vector<Patch> patchesOf(content::Livery livery, const CarModel& model) {
    std::vector<Patch> patches;
    for (const float side : {-1.0F, 1.0F}) {
        const auto band = [&](Vec3 way, float from, float to) {
            patches.push_back({{{side, 0, 0}}, {way, from}, {way * -1, -to}});
        };
        switch (livery) {
            case content::Livery::Plain: break;
            case content::Livery::TwinStripes: band({side, 0, 0}, 0.04F * model.width, 0.17F * model.width); break;
            case content::Livery::TwoTone: band({0, 1, 0.06F}, 0.62F * model.height, 2 * model.height); break;
            case content::Livery::Arrow: band({1.9F * side, 0, 1}, -0.32F * model.length, 0.06F * model.length); break;
            case content::Livery::Harlequin: band({0, 0, side}, 0, model.length); break;
            case content::Livery::Tiger:
                for (int stripe = -4; stripe <= 4; ++stripe) {
                    const float from = 0.17F * model.length * static_cast<float>(stripe);
                    band({0.9F * side, -0.8F, 1}, from, from + 0.07F * model.length);
                }
                break;
        }
    }
    return patches;
}

Corners clipped(const Corners& polygon, HalfSpace space) {
    Corners inside;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const CarCorner& from = polygon[i];
        const CarCorner& to = polygon[(i + 1) % polygon.size()];
        const float fromDepth = dot(from.position, space.way) - space.level;
        const float toDepth = dot(to.position, space.way) - space.level;
        if (fromDepth > 0) inside.push_back(from);
        if ((fromDepth > 0) == (toDepth > 0)) continue;
        const float share = fromDepth / (fromDepth - toDepth);
        inside.push_back({lerp(from.position, to.position, share), unit(lerp(from.normal, to.normal, share)),
                          from.tone + (to.tone - from.tone) * share});
    }
    return inside;
}

void addFace(CarMesh& mesh, const Corners& corners, CarMaterial material) {
    if (corners.size() < 3) return;
    const std::size_t count = std::min(corners.size(), kMostFaceCorners);
    mesh.faces.push_back(
        {static_cast<std::uint32_t>(mesh.corners.size()), static_cast<std::uint16_t>(count), material});
    mesh.corners.insert(mesh.corners.end(), corners.begin(), corners.begin() + static_cast<std::ptrdiff_t>(count));
}

/// The panel stays whole, and the pattern lies on it as decals do, so that no seam can show.
CarMesh patterned(const CarMesh& plain, const std::vector<Patch>& patches) {
    CarMesh mesh{plain.nodes};
    for (CarNode& node : mesh.nodes) {
        const auto first = static_cast<std::uint32_t>(mesh.faces.size());
        for (const CarFace& face : std::span(plain.faces).subspan(node.firstFace, node.faceCount)) {
            const std::span corners = std::span(plain.corners).subspan(face.firstCorner, face.cornerCount);
            const bool painted = face.material == CarMaterial::Paint || face.material == CarMaterial::Stripe;
            addFace(mesh, {corners.begin(), corners.end()}, painted ? CarMaterial::Paint : face.material);
            for (const Patch& patch : painted ? std::span(patches) : std::span<const Patch>()) {
                Corners decal(corners.begin(), corners.end());
                for (const HalfSpace space : patch) decal = clipped(decal, space);
                addFace(mesh, decal, CarMaterial::Stripe);
            }
        }
        node.firstFace = first;
        node.faceCount = static_cast<std::uint32_t>(mesh.faces.size()) - first;
    }
    mesh.corners.resize(mesh.corners.size() + kSpareCorners);
    return mesh;
}

}  // namespace

CarModel withLivery(CarModel model, content::Livery livery) {
    const std::vector<Patch> patches = patchesOf(livery, model);
    for (CarMesh& mesh : model.meshes) {
        if (!patches.empty()) mesh = patterned(mesh, patches);
    }
    return model;
}

}  // namespace hairpin::themes
