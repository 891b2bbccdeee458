#include "road/import/places/map_buildings.hpp"

#include <algorithm>
#include "road/math/hasher.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road::places {
namespace {

constexpr double kBuildingReach = 130;
constexpr double kSmallestBlock = 5;
constexpr double kStorey = 3.1;
/// Where the map gives no height, buildings are the taller the more of the land around them they cover.
constexpr double kNeighbourhood = 150;
constexpr double kVillageCover = 0.1;
constexpr double kCityCover = 0.25;
constexpr double kHouseArea = 130;
constexpr double kBlockArea = 600;

using Square = std::pair<int, int>;

bool isBuilding(const NearbyFeature& feature) {
    return feature.cover == MapData::Cover::Building || feature.cover == MapData::Cover::Grandstand;
}

double areaOf(const NearbyFeature& feature) {
    const std::vector<Vec2>& ring = feature.outlines.front();
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) twice += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    return std::abs(twice) / 2;
}

Square neighbourhoodOf(const NearbyFeature& feature) {
    return {static_cast<int>(std::floor(feature.middle().x / kNeighbourhood)),
            static_cast<int>(std::floor(feature.middle().y / kNeighbourhood))};
}

double guessHeight(const NearbyFeature& feature, const std::map<Square, double>& built) {
    double cover = 0;
    const auto [east, north] = neighbourhoodOf(feature);
    for (int square = 0; square < 9; ++square) {
        const auto found = built.find({east + square % 3 - 1, north + square / 3 - 1});
        if (found != built.end()) cover += found->second / (kNeighbourhood * kNeighbourhood) / (square == 4 ? 2 : 10);
    }
    Hasher luck;
    luck.add(std::round(areaOf(feature)));
    const double town = ramp(cover, kVillageCover, kCityCover) * ramp(areaOf(feature), kHouseArea / 2, kBlockArea);
    return kStorey * std::round((areaOf(feature) < kHouseArea / 3 ? 1 : 2) +
                                Random(luck.value()).unit() * (1 + 6 * town) + 3 * town);
}

/// Nothing if the building lies across the road, as over a tunnel.
std::optional<Block> blockOf(const NearbyFeature& feature, const Site& site, double near) {
    const double window = std::min(length(feature.most - feature.least) / 2, kLargestBuilding / 2) + 10;
    const Vec2 middle = site.locate(feature.middle(), near - 8, near + 8);
    const double side = middle.y < 0 ? -1 : 1;
    Block block{middle.x, middle.x, std::abs(middle.y), 0};
    double furthest = block.offset;
    for (const Vec2 corner : feature.outlines.front()) {
        const Vec2 at = site.locate(corner, near - window, near + window);
        if (at.y * side < -site.road().widthAt(at.x) / 2) return std::nullopt;
        block = {std::min(block.from, at.x), std::max(block.to, at.x), std::min(block.offset, at.y * side)};
        furthest = std::max(furthest, at.y * side);
    }
    // Outside a tight bend every corner is nearest the same few metres of road.
    const double depth = std::clamp(furthest - block.offset, kSmallestBlock, kLargestBuilding);
    const double least = std::clamp(0.6 * areaOf(feature) / depth, kSmallestBlock, 30.0);
    const double half = std::clamp(block.to - block.from, least, kLargestBuilding) / 2;
    const double centre = std::clamp(site.road().wrap((block.from + block.to) / 2), 0.0, site.road().length());
    return Block{centre - half, centre + half, side * std::max(block.offset, 1.0), depth};
}

}  // namespace

std::vector<Block> blocksAlong(const Site& site, const std::vector<NearbyFeature>& features) {
    std::map<Square, double> built;
    for (const NearbyFeature& feature : features) {
        if (isBuilding(feature)) built[neighbourhoodOf(feature)] += areaOf(feature);
    }
    const RoadIndex index(site.road(), kBuildingReach);
    std::vector<Block> blocks;
    for (const NearbyFeature& feature : features) {
        if (!isBuilding(feature)) continue;
        for (const double near : index.passes(feature.middle())) {
            std::optional<Block> block = blockOf(feature, site, near);
            if (!block) continue;
            block->height = std::clamp(feature.height > 0 ? feature.height : guessHeight(feature, built), kStorey,
                                       kLargestBuilding);
            block->grandstand = feature.cover == MapData::Cover::Grandstand;
            blocks.push_back(*block);
        }
    }
    std::ranges::stable_sort(blocks, {}, [](const Block& block) { return std::abs(block.offset); });
    blocks.resize(std::min(blocks.size(), kMaxPlacements / 2));
    std::ranges::stable_sort(blocks, {}, &Block::from);
    return blocks;
}

}  // namespace hairpin::road::places
