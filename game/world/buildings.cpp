#include "game/world/buildings.hpp"

#include "road/math/hasher.hpp"

namespace hairpin::world {
namespace {

/// A longer building is several blocks, so that it can follow a bend.
constexpr double kLongestBlock = 24;
constexpr int kMostBaysAcross = 10;
constexpr int kMostStoreys = 40;
constexpr double kPavement = 1.2;
/// Past this many, blocks make do with fewer looks and sizes, which bounds their memory.
constexpr std::size_t kMostDrawings = 1200;
constexpr std::size_t kMostBlocks = 30'000;

int wholeOf(double metres, double unit, int most) {
    return std::clamp(static_cast<int>(std::lround(metres / unit)), 1, most);
}

}  // namespace

const themes::Artwork& Buildings::drawingOf(BlockDesign design, const themes::Theme& theme) {
    if (drawings_->size() >= kMostDrawings && !drawings_->contains({&theme, design}))
        design = {design.baysAlong, 3, design.storeys > 4 ? design.storeys / 4 * 4 : design.storeys, design.look % 3};
    const auto [found, isNew] = drawings_->try_emplace({&theme, design});
    if (isNew) found->second = drawBlock(design, theme);
    return found->second;
}

Buildings::Buildings(const road::Track& track, const road::Road& road, const Land& land, const ThemeSchedule& themes) {
    for (const road::Building& building : track.buildings) {
        const double side = building.offset < 0 ? -1 : 1;
        const int blocks = static_cast<int>(std::ceil(building.length / kLongestBlock));
        const double length = building.length / blocks;
        road::Hasher looks;
        looks.add(building.height, building.depth);
        for (int block = 0; block < blocks && placements_.size() < kMostBlocks; ++block) {
            const double from = road.wrap(road.distanceOfWaypoint(building.at) - building.length / 2 + block * length);
            double wall = std::abs(building.offset);
            double ground = 1e9;
            for (const double at : {from, from + length})
                wall = std::max(wall, road.widthAt(at) / 2 + road.segmentAt(at).room(side) + kPavement);
            for (const double at : {from, from + length})
                ground = std::min(
                    {ground, land.riseAt(at, side * wall), land.riseAt(at, side * (wall + building.depth / 2))});
            const Flank flank = land.flankAt(from + length / 2, side);
            const double beyondEdge = wall - road.widthAt(from) / 2;
            if (flank.endsInWater() && beyondEdge > flank.shore()) continue;
            // On a slope it stands on its lowest ground, and has more storeys on that side.
            const double sunk = std::clamp(land.riseAt(from, side * wall) - ground, 0.0, building.height);
            const themes::Artwork& artwork =
                drawingOf({wholeOf(length, BlockDesign::kBay, kMostBaysAcross),
                           wholeOf(building.depth, BlockDesign::kBay, kMostBaysAcross),
                           wholeOf(building.height + sunk, BlockDesign::kStorey, kMostStoreys),
                           static_cast<int>(looks.value() % BlockDesign::kLooks)},
                          themes.at(from));
            placements_.push_back({&artwork, from, static_cast<float>(side * wall), static_cast<float>(side), 1,
                                   static_cast<float>(artwork.depth + std::min(beyondEdge, kMostPaintLead)),
                                   static_cast<float>(ground)});
        }
    }
}

}  // namespace hairpin::world
