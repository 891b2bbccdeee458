#include "game/world/building_art.hpp"

#include "game/world/noise.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;

constexpr auto kBayWidth = static_cast<float>(BlockDesign::kBay);
constexpr auto kStoreyRise = static_cast<float>(BlockDesign::kStorey);
constexpr float kParapet = 0.7F;
constexpr int kTallestPitched = 3;
/// A taller block has bands of glass and balconies, and no shutters.
constexpr int kTallestShuttered = 6;

/// One wall of a block, as a plane to paint on.
class Facade {
public:
    /// The wall along the road is in shade, and the one that faces the viewer in the sun.
    Facade(themes::ArtMesh& mesh, const BlockDesign& design, const themes::Theme& theme, bool alongRoad)
        : mesh_(mesh),
          design_(design),
          theme_(theme),
          alongRoad_(alongRoad),
          bays_(alongRoad ? design.baysAlong : design.baysAcross),
          wall_(theme.buildings.walls[design.look % theme.buildings.walls.size()]) {}

    void paint(bool fine) {
        const float top = kStoreyRise * static_cast<float>(design_.storeys);
        patch(0, width(), 0, top + kParapet, wall_);
        patch(0, width(), top + 0.25F, top + kParapet,
              design_.storeys > kTallestShuttered ? shaded(wall_, 0.5F) : theme_.buildings.roof);
        const bool shops = design_.storeys > kTallestPitched;
        if (shops) paintShops(fine);
        for (int storey = shops ? 1 : 0; storey < design_.storeys; ++storey) {
            const float floor = kStoreyRise * static_cast<float>(storey);
            if (!fine) patch(0.8F, width() - 0.8F, floor + 1, floor + 2.3F, mix(wall_, kGlass, 0.45F));
            if (fine || night()) paintWindows(storey, floor, fine);
        }
    }

private:
    static constexpr Color kGlass = gfx::rgb(0x2f4a78);
    static constexpr Color kLamplight = gfx::rgb(0xffd98a);

    float width() const { return kBayWidth * static_cast<float>(bays_); }
    bool night() const { return theme_.time != road::TimeOfDay::Day; }

    void patch(float from, float to, float low, float high, Color color, bool glows = false) {
        const auto first = static_cast<std::uint16_t>(mesh_.vertices.size());
        const Color shown = glows ? color : lit(sunlit(color, alongRoad_ ? -0.2F : 0), theme_.sky.light);
        for (const auto& [across, up] : {std::pair(from, low), {to, low}, {to, high}, {from, high}})
            mesh_.vertices.push_back({alongRoad_ ? 0 : across, up, alongRoad_ ? across : 0, shown});
        for (const int corner : {0, 1, 2, 0, 2, 3}) mesh_.indices.push_back(static_cast<std::uint16_t>(first + corner));
    }

    void paintShops(bool fine) {
        patch(0, width(), 0, kStoreyRise, shaded(wall_, -0.14F));
        for (int bay = 0; bay < bays_ && fine; ++bay) {
            const float left = kBayWidth * static_cast<float>(bay);
            patch(left + 0.5F, left + kBayWidth - 0.5F, 0.2F, 2.3F, night() ? kLamplight : kGlass, night());
            const bool striped = (bay + design_.look) % 3 == 0;
            patch(left + 0.25F, left + kBayWidth - 0.25F, 2.3F, 2.95F,
                  striped                 ? gfx::kWhite
                  : design_.look % 2 == 0 ? theme_.buildings.trim
                                          : theme_.buildings.roof);
        }
    }

    void paintWindows(int storey, float floor, bool fine) {
        const bool modern = design_.storeys > kTallestShuttered || design_.look % 5 == 0;
        const float half = modern ? 1.55F : 0.62F;
        for (int bay = 0; bay < bays_; ++bay) {
            const float middle = kBayWidth * (static_cast<float>(bay) + 0.5F);
            const float luck = noise(storey * 64 + bay, design_.look + (alongRoad_ ? 50 : 0));
            const bool lamp = night() && luck < 0.45F;
            if (!fine && !lamp) continue;
            if (!modern && fine)
                patch(middle - 1.15F, middle + 1.15F, floor + 0.8F, floor + 2.5F,
                      mix(theme_.buildings.trim, wall_, 0.25F));
            patch(middle - half, middle + half, floor + 0.8F, floor + 2.5F,
                  lamp ? kLamplight : mix(kGlass, theme_.sky.gradient[1], 0.35F * luck), lamp);
        }
        if (fine && storey > 0 && (modern || design_.look % 3 == 0))
            patch(0, width(), floor + 0.15F, floor + (modern ? 1.1F : 0.5F), shaded(wall_, 0.55F));
    }

    themes::ArtMesh& mesh_;
    const BlockDesign& design_;
    const themes::Theme& theme_;
    bool alongRoad_;
    int bays_;
    Color wall_;
};

void addFace(themes::ArtMesh& mesh, std::initializer_list<std::array<float, 3>> corners, Color color) {
    const std::size_t first = mesh.vertices.size();
    for (const auto& [x, y, z] : corners) mesh.vertices.push_back({x, y, z, color});
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const std::size_t corner : {first, first + i - 1, first + i})
            mesh.indices.push_back(static_cast<std::uint16_t>(corner));
    }
}

/// What the walls may hide: the wall away from the road, and the roof. Returns the height of its ridge.
float addBackAndRoof(themes::ArtMesh& mesh, const BlockDesign& design, const themes::Theme& theme) {
    const float wide = kBayWidth * static_cast<float>(design.baysAcross);
    const float deep = kBayWidth * static_cast<float>(design.baysAlong);
    const float eaves = kStoreyRise * static_cast<float>(design.storeys) + kParapet;
    const auto shade = [&](Color color, float light) { return lit(sunlit(color, light), theme.sky.light); };
    const Color wall = theme.buildings.walls[design.look % theme.buildings.walls.size()];
    addFace(mesh, {{wide, 0, 0}, {wide, 0, deep}, {wide, eaves, deep}, {wide, eaves, 0}}, shade(wall, -0.25F));
    const bool pitched = design.storeys <= kTallestPitched && design.baysAcross <= 6;
    addFace(mesh, {{0, eaves, 0}, {wide, eaves, 0}, {wide, eaves, deep}, {0, eaves, deep}},
            shade(pitched ? theme.buildings.roof : shaded(wall, -0.12F), -0.1F));
    if (!pitched) return eaves;
    const float ridge = eaves + 0.26F * std::min(wide, deep);
    const float hip = std::min(wide, deep) / 2;
    addFace(mesh, {{0, eaves, 0}, {0, eaves, deep}, {hip, ridge, deep - hip}, {hip, ridge, hip}},
            shade(theme.buildings.roof, -0.2F));
    addFace(mesh, {{0, eaves, 0}, {hip, ridge, hip}, {wide - hip, ridge, hip}, {wide, eaves, 0}},
            shade(theme.buildings.roof, 0.05F));
    return ridge;
}

}  // namespace

themes::Artwork drawBlock(const BlockDesign& design, const themes::Theme& theme) {
    themes::Artwork artwork{.right = kBayWidth * static_cast<float>(design.baysAcross),
                            .depth = kBayWidth * static_cast<float>(design.baysAlong)};
    for (std::size_t detail = 0; detail < artwork.meshes.size(); ++detail) {
        themes::ArtMesh& mesh = artwork.meshes[detail];
        artwork.top = addBackAndRoof(mesh, design, theme);
        for (const bool alongRoad : {true, false}) Facade(mesh, design, theme, alongRoad).paint(detail > 0);
    }
    return artwork;
}

}  // namespace hairpin::world
